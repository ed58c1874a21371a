import { type JSX, render } from "preact";
import "./art/palette.css";
import "./page.css";
import "./fonts.css";
import { Scene } from "./art/scene";
import { currentSession, followAddress } from "./room/navigation";
import { pruneSavedRooms } from "./room/saved-rooms";
import { path } from "./route";
import { Corner } from "./screens/corner";
import { Fetching } from "./screens/notice";
import { Room } from "./screens/room";
import { Welcome } from "./screens/welcome";
import { text } from "./text/page";
import { onDemand } from "./ui/on-demand";
import "./translation";
import { Toast } from "./ui/toast";

const Editor = onDemand(async () => (await import("./editor/editor")).Editor, Fetching);
const Replay = onDemand(async () => (await import("./screens/replay")).Replay, Fetching);

/** Nothing, for the welcome screen. */
function screen(): JSX.Element | undefined {
  if (currentSession.value)
    return <Room key={currentSession.value} session={currentSession.value} />;
  const [, route, id = ""] = path.value.split("/");
  if (route === "g") return <Replay id={id.toLowerCase()} />;
  if (route === "editor") return <Editor />;
  return undefined;
}

function App(): JSX.Element {
  const shown = screen();
  return (
    <>
      <Scene quiet={shown !== undefined} />
      <div id="screen">{shown ?? <Welcome />}</div>
      <Corner />
      <Toast />
    </>
  );
}

document.title = text.title;
document.documentElement.lang = text.language;
pruneSavedRooms();
followAddress();
render(<App />, document.body);
