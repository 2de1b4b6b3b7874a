import type { FrostCard, FrostStage } from "frostpane";
import { Backdrop } from "./app/backdrop";
import { startClock } from "./app/clock";
import { setUpComparison } from "./app/comparison";
import { startContrastMeter } from "./app/contrast-meter";
import { setUpEmbedCode } from "./app/embed-code";
import { setUpFilePicking } from "./app/file-picking";
import { setUpGrips } from "./app/grips";
import { setUpInspectorButton } from "./app/inspector-button";
import { setUpLookControls } from "./app/look-controls";
import { setUpProbe } from "./app/probe";
import { keepWork } from "./app/session";
import { setUpSharing } from "./app/sharing";
import { Work } from "./app/work";
import { find } from "./find";
import { reportFailedMedia } from "./shared/failed-media";

await customElements.whenDefined("frost-card");

const hero = find<FrostStage>("#hero");
const backdrop = new Backdrop(hero);
const work = new Work(hero, backdrop);

setUpGrips(hero);
keepWork(work);
setUpSharing(work, backdrop);
setUpLookControls(hero, work);
setUpEmbedCode(work, backdrop);
setUpFilePicking(backdrop);
setUpInspectorButton(hero);
startContrastMeter(find<FrostCard>("#meter"), hero);
startClock(find("#clock"));
setUpComparison(hero);
setUpProbe(find<FrostCard>("#probe"));
reportFailedMedia();
