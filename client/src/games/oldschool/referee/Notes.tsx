import { Latest } from "../../../features/play/Latest.tsx";
import { RandomTables } from "../../../features/play/RandomTables.tsx";
import { Stage } from "../../../features/play/Stage.tsx";

export function Notes() {
  return (
    <Stage>
      <RandomTables />
      <Latest />
    </Stage>
  );
}
