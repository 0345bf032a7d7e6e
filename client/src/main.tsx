import { render } from "preact";
import { Home } from "./shell/Home.tsx";
import { Table } from "./shell/Table.tsx";
import { inCampaign, watch } from "./server.ts";

if (inCampaign) watch();
render(inCampaign ? <Table /> : <Home />, document.getElementById("app")!);
