// The questions that are to be asked, which the host can change.
import { Asked, type Quiz } from "@ladders/client/proto";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../room/session";
import { quizText as words } from "../../text/first";
import { Button } from "../../ui/controls";
import { QuizDialog } from "./on-demand";

interface QuizCardProps {
  /** Of a room or of a group. */
  session: Pick<Session, "isHost" | "request">;
  quiz?: Quiz;
}

export function QuizCard({ session, quiz }: QuizCardProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  return (
    <>
      {quiz && <p class="note">{words.summary(quiz.questions, quiz.asked === Asked.AT_JUMPS)}</p>}
      {session.isHost && (
        <Button icon="help" class="small" onClick={() => setChanging(true)}>
          {quiz ? words.change : words.add}
        </Button>
      )}
      {changing && session.isHost && (
        <QuizDialog
          quiz={quiz}
          request={(request) => session.request(request)}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}
