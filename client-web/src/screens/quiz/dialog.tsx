// Where a host gives a room or a group other questions, or none.
import type { Request } from "@ladders/client/connection";
import type { Quiz } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { QuizPicker } from "../../questions/picker";
import { type QuizChoice, questionsFor } from "../../questions/quiz-choice";
import { quizText, text } from "../../text/first";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";

interface QuizDialogProps {
  quiz?: Quiz;
  request(request: Request): Promise<boolean>;
  onClose(): void;
}

export function QuizDialog({ quiz, request, onClose }: QuizDialogProps): JSX.Element {
  // The server never sends a deck back, so the picker cannot begin with the room's own.
  const [picked, setPicked] = useState<{ choice?: QuizChoice }>();
  const configure = async (): Promise<void> => {
    const questions = picked?.choice ? questionsFor(picked.choice) : {};
    if (!picked || (await request({ case: "configure", value: { questions } }))) onClose();
  };
  return (
    <Dialog title={quiz ? quizText.change : quizText.add} onClose={onClose}>
      <QuizPicker
        choice={picked?.choice}
        unpicked={quiz && !picked}
        onChange={(choice) => setPicked({ choice })}
      />
      <Button
        class="primary"
        onClick={() => configure().catch((error: Error) => toast(error.message))}
      >
        {text.done}
      </Button>
    </Dialog>
  );
}
