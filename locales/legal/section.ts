export type LegalSection = [heading: string, text: string];
