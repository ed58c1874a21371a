import { useEffect, useState } from "preact/hooks";

export interface Answer<T> {
  /** The latest answer. It stays while a newer one is on its way. */
  value?: T;
  error?: Error;
}

/** Asks again whenever `inputs` change, and drops an answer that a later question has overtaken. */
export function useAnswer<T>(ask: () => Promise<T>, inputs: unknown[]): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error: Error) => wanted && setAnswer(({ value }) => ({ value, error })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return answer;
}
