import { CampaignTitle, Defaults, Rulings } from "../shell/Settings.tsx";
import { Stage } from "../shell/Stage.tsx";
import { library, table } from "./table.ts";

export function Rules() {
  const readings = library()?.rulings;
  return (
    <Stage>
      <section class="card">
        <CampaignTitle />
      </section>
      {readings && <Rulings readings={readings} rulings={table().rulings} />}
      <Defaults defaults={table().defaults} />
    </Stage>
  );
}
