/** The address in normal form. Nothing unless it is http or https, as no other kind may become a link. */
export function webAddress(address: string | undefined): string | undefined {
  return address && /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).href : undefined;
}
