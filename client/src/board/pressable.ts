/** Makes a shape on the board a button, whose press does not reach the square under it. */
export function pressable(label: string, onPress: () => void) {
  const press = (event: Event) => {
    event.stopPropagation();
    event.preventDefault();
    onPress();
  };
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown: (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && press(event),
  };
}
