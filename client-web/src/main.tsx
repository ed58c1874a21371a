import { type JSX, render } from "preact";
import "./art/palette.css";
import "./page.css";
import "./fonts.css";
import { Scene } from "./art/scene";
import { EditorLoader } from "./editor/loader";
import { currentSession, followAddress } from "./room/navigation";
import { pruneSavedRooms } from "./room/saved-rooms";
import { path } from "./route";
import { Corner } from "./screens/corner";
import { Replay } from "./screens/replay";
import { Room } from "./screens/room";
import { Welcome } from "./screens/welcome";
import { text } from "./text/page";
import "./translation";
import { Toast } from "./ui/toast";

/** Nothing, for the welcome screen. */
function screen(): JSX.Element | undefined {
  if (currentSession.value)
    return <Room key={currentSession.value} session={currentSession.value} />;
  const [, route, id = ""] = path.value.split("/");
  if (route === "g") return <Replay id={id.toLowerCase()} />;
  if (route === "editor") return <EditorLoader />;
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
