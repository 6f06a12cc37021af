import { useSearchParams } from "react-router";

/** Null removes a parameter. */
export type AddressChange = Record<string, string | number | boolean | null>;

/** The address's query, for a list's filters and paging: a change adds no step to Back, and does not scroll. */
export function useAddress(): [URLSearchParams, (change: AddressChange) => void] {
  const [address, setAddress] = useSearchParams();
  function changeAddress(change: AddressChange): void {
    const next = new URLSearchParams(address);
    for (const [name, value] of Object.entries(change)) {
      if (value === null) next.delete(name);
      else next.set(name, String(value));
    }
    setAddress(next, { replace: true, preventScrollReset: true });
  }
  return [address, changeAddress];
}
