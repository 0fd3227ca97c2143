use super::{Block, Document, Entry};

impl Document {
    pub fn markdown(&self) -> String {
        let mut parts = vec![format!("# {}", escape(&self.title)), escape(&self.subtitle)];
        for block in &self.blocks {
            match block {
                Block::Heading(text) => parts.push(format!("## {}", escape(text))),
                Block::Subheading(text) => parts.push(format!("### {}", escape(text))),
                Block::Paragraph(text) => parts.push(lines(text, "")),
                Block::Speech(who, text) => {
                    parts.push(format!("**{}** · {}", escape(who), lines(text, "")))
                }
                Block::Quote(text) => parts.push(format!("> {}", lines(text, "> "))),
                Block::Entries(all) | Block::Cards(all) => parts.extend(all.iter().flat_map(entry)),
                Block::Chart(chart) => parts.push(table(&chart.table())),
            }
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n") + "\n"
    }
}

fn entry(entry: &Entry) -> [String; 3] {
    let fact = |(label, text): &(String, String)| match label.as_str() {
        "" => format!("- {}", lines(text, "  ")),
        label => format!("- **{}:** {}", escape(label), lines(text, "  ")),
    };
    let facts: Vec<_> = entry.facts.iter().map(fact).collect();
    [format!("### {}", escape(&entry.title)), escape(&entry.aside), facts.join("\n")]
}

fn table(rows: &[Vec<String>]) -> String {
    let mut lines = Vec::new();
    for row in rows {
        let cells: Vec<_> = row.iter().map(|cell| escape(cell)).collect();
        lines.push(format!("| {} |", cells.join(" | ")));
        if lines.len() == 1 {
            lines.push("| --- ".repeat(row.len()) + "|");
        }
    }
    lines.join("\n")
}

/// The text with its line breaks, each of which is followed by the `indent` of its block.
fn lines(text: &str, indent: &str) -> String {
    let lines = text.lines().map(escape).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join(&format!("  \n{indent}"))
}

/// One line that Markdown reads as exactly this text.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    // Only at the start of a line can these begin a list or a rule.
    let mut at_start = true;
    for c in text.replace(char::is_control, " ").trim().chars() {
        if "\\`*_[]<>#|~&$".contains(c) || at_start && "-+=.)".contains(c) {
            escaped.push('\\');
        }
        at_start &= c.is_ascii_digit();
        escaped.push(c);
    }
    escaped
}
