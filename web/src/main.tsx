// Shows the screen that the address names, and takes whatever is pasted or dropped.

import { render } from "preact";
import { useEffect } from "preact/hooks";
import { dropSecondTaps } from "./app/double-taps";
import { fragment, go, sheet } from "./app/navigation";
import { workOffline } from "./app/offline";
import { takeFiles, takeText } from "./intake";
import { collectShared } from "./intake/shared";
import { TopBar } from "./parts/controls";
import { News, SheetDialog } from "./parts/Overlays";
import { Camera } from "./screens/camera";
import { Home } from "./screens/Home";
import { PuzzleScreen } from "./screens/puzzle";
import { Typing } from "./screens/Typing";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/puzzle.css";
import "./styles/screens.css";

function Arriving({ link }: { link: string }) {
  useEffect(() => {
    if (link !== "#shared") takeText(location.href);
    else
      collectShared().then(
        (shared) => (shared ? takeFiles([shared]) : go("")),
        () => go(""),
      );
  }, [link]);
  return <TopBar title="Opening a puzzle" />;
}

function Screen({ name }: { name: string }) {
  if (name === "") return <Home />;
  if (name === "#camera") return <Camera />;
  if (name === "#type") return <Typing />;
  if (name.startsWith("#puzzle=")) return <PuzzleScreen id={name.slice("#puzzle=".length)} />;
  return <Arriving link={name} />;
}

function App() {
  return (
    <>
      <main>
        <Screen key={fragment.value} name={fragment.value} />
      </main>
      <News />
      {sheet.value && <SheetDialog key={sheet.value} {...sheet.value} />}
    </>
  );
}

function takeTransfer(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text")];
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
  if (files.length === 0 && (!text || isTyping)) return;
  event.preventDefault();
  if (files.length > 0) takeFiles(files);
  else if (text) takeText(text);
}

addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
dropSecondTaps();
render(<App />, document.getElementById("app") ?? document.body);
// Without it, the page still works online.
workOffline().catch(() => {});
