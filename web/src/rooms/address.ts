// The link that gets someone else into a room.
import { href } from "../shell/route";

const OWN_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** `address` is the server's own idea of where others find it. Without one, a loopback link is all there is. */
export function linkTo(
  code: string,
  page: string,
  address: string | null,
): { link: string; reaches: boolean } {
  const { hostname, origin } = new URL(page);
  const shareable = OWN_MACHINE.test(hostname) ? address : origin;
  return { link: `${shareable ?? origin}/${href("room", code)}`, reaches: shareable !== null };
}
