/** What every page gets, whatever its view. */

import { watchLogin } from "../account/watch.js";
import { followOtherTabs } from "../settings/preferences.js";
import { dropDoublePresses } from "./double-press.js";
import { notePress, recoverFromEndedSessions } from "./recovery.js";

dropDoublePresses(notePress);
recoverFromEndedSessions();
watchLogin();
followOtherTabs();
