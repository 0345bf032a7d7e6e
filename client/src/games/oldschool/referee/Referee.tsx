import { Latest } from "../../../features/play/Latest.tsx";
import { Stage } from "../../../features/play/Stage.tsx";
import { RefereeForms } from "../../../features/play/RefereeForms.tsx";
import { Wanderers } from "../fight/Tracker.tsx";
import { Clock, Lights } from "./Clock.tsx";
import { Research } from "./Research.tsx";

export function Referee() {
  return (
    <Stage>
      <Wanderers />
      <div class="timekeeping">
        <Clock />
        <Lights />
      </div>
      <RefereeForms own={{ research: <Research /> }} />
      <Latest />
    </Stage>
  );
}
