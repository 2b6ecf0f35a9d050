// Where the browsers are.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (...names) => process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);

export const chromiumPath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser");
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
export const webKitDriverPath = process.env.WEBKIT_DRIVER ?? onPath("WebKitWebDriver");
