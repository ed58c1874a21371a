import { codeIn } from "@ladders/client/code";
import { type JSX, render } from "preact";
import "./art/palette.css";
import "./page.css";
import "./fonts.css";
import "./scripts.css";
import { Scene } from "./art/scene";
import { offerHomeScreen } from "./home-screen";
import { currentSession, followAddress } from "./room/navigation";
import { pruneSavedRooms } from "./room/saved-rooms";
import { embedded, path } from "./route";
import { Corner } from "./screens/corner";
import { Fetching } from "./screens/notice";
import { Room } from "./screens/room";
import { Welcome } from "./screens/welcome";
import { text } from "./text/first";
import { onDemand } from "./ui/on-demand";
import "./translation";
import { Toast } from "./ui/toast";

const Editor = onDemand(async () => (await import("./editor/editor")).Editor, Fetching);
const Replay = onDemand(async () => (await import("./screens/replay")).Replay, Fetching);
const Wall = onDemand(async () => (await import("./wall/wall")).Wall, Fetching);
const Live = onDemand(async () => (await import("./watch/live")).Live, Fetching);
const Embed = onDemand(async () => (await import("./watch/embed")).Embed, Fetching);

/** Nothing, for the welcome screen. */
function screen(): JSX.Element | undefined {
  const session = currentSession.value;
  if (session?.outsideGroup.value) {
    const visitor = { refusal: session.seatRefusal.value };
    return <Wall key={session} code={session.code.value} visitor={visitor} />;
  }
  if (session) return <Room key={session} session={session} />;
  const [, route, id = ""] = path.value.split("/");
  if (route === "g") return <Replay id={id.toLowerCase()} />;
  if (route === "w") {
    const code = codeIn(id);
    if (!code) return <Live />;
    return embedded ? <Embed code={code} /> : <Wall key={id} code={code} />;
  }
  if (route === "editor") return <Editor />;
  return undefined;
}

function App(): JSX.Element {
  const shown = screen();
  return (
    <>
      <Scene quiet={shown !== undefined} />
      <div id="screen" class={embedded ? "embedded" : undefined}>
        {shown ?? <Welcome />}
      </div>
      {!embedded && <Corner />}
      {!embedded && <Toast />}
    </>
  );
}

document.title = text.title;
if (!embedded) {
  pruneSavedRooms();
  followAddress();
  offerHomeScreen();
}
render(<App />, document.body);
