// A button that opens the list of languages. Its globe is for those who cannot read the present one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Art, disc, Line } from "../art/drawing";
import { pickLanguage } from "../language-choice";
import { text } from "../text/first";
import { LANGUAGES } from "../text/languages";
import { Button } from "./controls";
import { Dialog } from "./dialog";

const GLOBE = `${disc(0, 0, 9)}M-9 0H9M0-9q-8 9 0 18Q8 0 0-9`;

export function LanguagePicker(): JSX.Element {
  const [shown, setShown] = useState(false);
  const present = document.documentElement.lang;
  return (
    <>
      <Button onClick={() => setShown(true)}>
        <Art size={24}>
          <Line d={GLOBE} colour="currentColor" width={2} />
        </Art>
        {text.settings.language}
      </Button>
      {shown && (
        <Dialog title={text.settings.language} onClose={() => setShown(false)}>
          <div class="pair" translate={false}>
            {LANGUAGES.map(({ code, name }) => (
              <Button
                lang={code}
                aria-pressed={code === present}
                onClick={() => pickLanguage(code)}
              >
                {name}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
