import type { Token } from "../../api.ts";

export function SideAdvice() {
  return null;
}

export function FigureAdvice(_: { figure: Token }) {
  return null;
}
