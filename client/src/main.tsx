// First, so that it hears a change of address before any screen does.
import "./ui/leaving.ts";
import { render } from "preact";
import { inCampaign } from "./api/addresses.ts";
import { Home } from "./app/Home.tsx";
import { Table } from "./app/Table.tsx";
import { watch } from "./api/server.ts";
import { keepFocus } from "./ui/focus.ts";
import { Pending } from "./ui/Pending.tsx";
import { guardTaps } from "./ui/taps.ts";
import { WhichEncoding } from "./ui/WhichEncoding.tsx";

if (inCampaign) watch();
keepFocus();
guardTaps();
render(
  <>
    {inCampaign ? <Table /> : <Home />}
    <WhichEncoding />
    <Pending />
  </>,
  document.getElementById("app")!,
);
