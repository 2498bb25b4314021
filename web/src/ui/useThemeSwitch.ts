import { useEffect, useState } from "preact/hooks";

import { attempt } from "../work/storage";

const KEY = "cgtlang.theme";

/** A function that switches between light and dark. After a switch back, the page follows the system again. */
export function useThemeSwitch(): () => void {
  const [theme, setTheme] = useState(() => attempt(() => localStorage.getItem(KEY)) ?? "");
  useEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return () => {
    const [system, other] = matchMedia("(prefers-color-scheme: dark)").matches ? ["dark", "light"] : ["light", "dark"];
    const next = (theme || system) === system ? other : "";
    attempt(() => localStorage.setItem(KEY, next));
    setTheme(next);
  };
}
