import company from "@iconify-icons/game-icons/three-friends";
import map from "@iconify-icons/game-icons/treasure-map";
import phone from "@iconify-icons/lucide/smartphone";
import { goTo, openDesk } from "../../../ui/screens.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { t } from "../../../ui/words.ts";
import { TextButton } from "../../../ui/buttons.tsx";

const STEPS = [
  { key: "party", icon: company, go: () => goTo("party") },
  { key: "map", icon: map, go: () => openDesk("map") },
  { key: "seats", icon: phone, go: () => goTo("seats") },
];

/** What a campaign with nobody in it shows in place of the fight. */
export function FirstSteps() {
  return (
    <ol class="first-steps">
      {STEPS.map(({ key, icon, go }, index) => (
        <li key={key} class="paper">
          <Icon of={icon} />
          <p>{t(`page.first.${key}.about`)}</p>
          <TextButton class={index ? "" : "primary"} label={t(`page.first.${key}`)} onClick={go} />
        </li>
      ))}
    </ol>
  );
}
