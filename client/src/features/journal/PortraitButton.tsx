import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { send } from "../../api/server.ts";
import { runsFigure } from "../../api/viewer.ts";
import { Portrait, portraitOf } from "../../board/Piece.tsx";
import { Form } from "../../ui/Dialog.tsx";
import { PictureField } from "../../ui/PictureField.tsx";
import { t } from "../../ui/words.ts";

/** A figure's token, which whoever runs the figure can press to give it a portrait. */
export function PortraitButton(looks: ComponentProps<typeof Portrait> & { name: string }) {
  const [picture, setPicture] = useState<string | null>(null);
  const who = looks.name;
  if (!runsFigure(who)) return <Portrait {...looks} />;
  const title = t("page.portrait.of", { who });
  return (
    <>
      <button
        type="button"
        class="quiet square portrait-button"
        aria-label={title}
        title={title}
        onClick={() => setPicture(portraitOf(who))}
      >
        <Portrait {...looks} />
      </button>
      {picture !== null && (
        <Form
          title={title}
          onClose={() => setPicture(null)}
          onSubmit={async () =>
            picture === portraitOf(who) || await send({ do: "portrait", who, picture })}
        >
          <PictureField label={t("page.portrait")} value={picture} onChange={setPicture} />
        </Form>
      )}
    </>
  );
}
