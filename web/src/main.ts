// Shows the screen that the address names, and takes whatever is pasted or dropped.

import { showFailure, takeFile, takeText } from "./intake";
import { workOffline } from "./offline";
import { closeSheet } from "./parts/sheet";
import { go } from "./routes";
import { cameraScreen } from "./screens/camera";
import { homeScreen } from "./screens/home";
import { puzzleScreen } from "./screens/puzzle";
import { offerToMend, typingScreen } from "./screens/typing";
import "./styles/base.css";
import "./styles/board.css";
import "./styles/screens.css";

let current = new AbortController();

function takePasted(text: string, title: string): void {
  takeText(new Blob([text]), title).catch((error: unknown) => offerToMend(text, error));
}

function screenFor(fragment: string, signal: AbortSignal): Promise<Node> | Node | undefined {
  if (fragment === "") return homeScreen(signal);
  if (fragment === "#camera") return cameraScreen(signal);
  if (fragment === "#type") return typingScreen();
  if (fragment.startsWith("#puzzle="))
    return puzzleScreen(fragment.slice("#puzzle=".length), signal);
  takePasted(location.href, "Shared puzzle");
  return undefined;
}

async function show(): Promise<void> {
  current.abort();
  const { signal } = (current = new AbortController());
  closeSheet();
  try {
    const screen = await screenFor(location.hash, signal);
    if (!screen || signal.aborted) return;
    const main = document.querySelector("main");
    main?.replaceChildren(screen);
    main?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  } catch (error) {
    if (location.hash) go("", true);
    showFailure(error);
  }
}

function takeTransfer(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text")];
  if (!file && (!text || event.target instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  if (file) void takeFile(file);
  else if (text) takePasted(text, "Pasted puzzle");
}

addEventListener("popstate", () => void show());
addEventListener("paste", (event) => takeTransfer(event, event.clipboardData));
addEventListener("drop", (event) => takeTransfer(event, event.dataTransfer));
addEventListener("dragover", (event) => event.preventDefault());
void show();
// Without it, the page still works online.
workOffline().catch(() => {});
