// A template: whoever runs Spanwatch for others adapts it, with legal advice.
import type { LegalSection } from "./section.ts";

export const unnamedOperator = "the operator of this installation";

export function terms(operator: string): LegalSection[] {
  return [
    [
      "Parties",
      `These terms govern the monitoring service, and any sensors, that ${operator} ("the provider") supplies. They are offered to business customers only, not to consumers.`,
    ],
    [
      "Term",
      "The contract runs for one year. After that it continues for an indefinite time, and either party can end it with one month's notice.",
    ],
    [
      "Use of the service",
      "The customer keeps its passwords, tokens and device keys secret. Readings, alerts and ratings support the customer's decisions; they do not replace its protection systems or its responsibility for operating its grid safely.",
    ],
    [
      "Refused sensors",
      "If the customer refuses to take delivery of sensors that it ordered, it owes a lump sum of 30% of their price.",
    ],
    ["Invoices", "Objections to an invoice must be made in writing within 30 days of receiving it."],
    [
      "Liability",
      "As far as the law allows, the provider's liability is limited to 50% of the yearly remuneration for the order concerned.",
    ],
    [
      "Confidentiality",
      "Each party keeps the other's confidential information secret during the contract and for 3 years after it ends.",
    ],
    ["Law and venue", "Spanish law governs the contract, and the courts of Spain decide any dispute."],
  ];
}

export function privacy(operator: string): LegalSection[] {
  return [
    [
      "Who is responsible",
      `Your personal data is processed by ${operator}, in order to provide the service to your organisation and keep it secure.`,
    ],
    [
      "What is kept",
      "Your email address, the name and language in your profile, your roles, your alert settings, any phone number given for alerts, and the identifier of any Google or Microsoft account that you link. Passwords, tokens and recovery codes are kept only as hashes.",
    ],
    [
      "The audit trail",
      "Your sign-ins, with their network address, your changes and your refused requests are recorded. The admins of your organisations and the operator's staff can read these records, which remain after you leave an organisation.",
    ],
    [
      "Cookies",
      "Cookies keep you signed in, recognise your browser when attempts to sign in are limited, and remember your language and time zone. Your theme and table layouts stay in your browser. Nothing is used for advertising or tracking.",
    ],
    [
      "Other recipients",
      "Data reaches the operator's hosting, mail and SMS providers, the webhooks that your organisation sets up, and Google or Microsoft if you sign in through them.",
    ],
    [
      "Your rights",
      "You can ask the operator for access to your data, for its correction, erasure or transfer, or object to its use. You can also complain to your data protection authority.",
    ],
  ];
}
