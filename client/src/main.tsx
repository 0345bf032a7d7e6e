import { render } from "preact";
import { inCampaign } from "./addresses.ts";
import { Home } from "./shell/Home.tsx";
import { Table } from "./shell/Table.tsx";
import { watch } from "./server.ts";
import { keepFocus } from "./ui/focus.ts";

if (inCampaign) watch();
keepFocus();
render(inCampaign ? <Table /> : <Home />, document.getElementById("app")!);
