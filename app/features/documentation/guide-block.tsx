import { Code, List, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type { Block } from "#locales/documentation/guide.ts";

const MARK = /(\[\[.+?\]\]|`.+?`)/;

function marked(text: string): ReactNode {
  return text.split(MARK).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const key = `${place} ${piece}`;
    return piece.startsWith("`") ? (
      <Code key={key}>{piece.slice(1, -1)}</Code>
    ) : (
      <b key={key}>{piece.slice(2, -2)}</b>
    );
  });
}

export function GuideBlock({ block }: { block: Block }): ReactNode {
  if (typeof block === "string") return <Text inherit>{marked(block)}</Text>;
  if ("code" in block) {
    return (
      <Code block tabIndex={0}>
        {block.code}
      </Code>
    );
  }
  if ("steps" in block) {
    return (
      <List type="ordered" size="sm" spacing={4} lh="inherit" pl="lg">
        {block.steps.map((step) => (
          <List.Item key={step}>{marked(step)}</List.Item>
        ))}
      </List>
    );
  }
  return (
    <Table layout="fixed" withTableBorder>
      <Table.Tbody>
        {block.terms.map(([term, meaning]) => (
          <Table.Tr key={term} style={{ verticalAlign: "top" }}>
            <Table.Th scope="row" w="32%">
              {marked(term)}
            </Table.Th>
            <Table.Td>{marked(meaning)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
