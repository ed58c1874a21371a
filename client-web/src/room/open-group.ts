// Opens a group, and goes to its wall as the host.
import { createGroup, type GroupSettings } from "@ladders/client/create-group";
import { navigate } from "../route";
import { text } from "../text/first";
import { toast } from "../ui/toast";
import { browser } from "./browser";
import { saveHosted } from "./hosted-groups";
import { wasDone } from "./refusals";

export async function openGroup(settings: GroupSettings): Promise<void> {
  const reply = await createGroup(browser, { turnSeconds: 0, ...settings });
  if (!reply) toast(text.unreachable);
  if (!wasDone(reply) || reply?.kind.case !== "group") return;
  const { code, token } = reply.kind.value;
  saveHosted(code, token);
  navigate(`/w/${code}`);
}
