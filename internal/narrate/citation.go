package narrate

import (
	"slices"
	"strings"

	"invader/internal/names"
	"invader/rules/event"
)

// Citation is a rule as it is quoted: what it says, and apart from that whose it is.
type Citation struct {
	Name   string // such as B3, or triggers.dig-in
	Text   string
	Source string // whose the rule is, and then each part that is another's
}

// Lines is "B3: " with the rule's text, and "Source: " with whose it is.
func (c Citation) Lines() []string { return []string{c.Name + ": " + c.Text, "Source: " + c.Source} }

// Cite is a numbered rule with its values in force and the pack's note. It needs only the book.
func (v Voice) Cite(rule event.Rule) Citation {
	credit, values := v.Credits.Rules[rule], v.values(rule)
	amended, amenders := v.amendments(rule)
	source := v.Credit(credit.Source)
	if others := sentences(credit.Parts, values.credits(source), amenders); others != "" {
		source = names.Capital(source) + ". " + others
	}
	text := sentences(v.Say(v.ruleText(rule)), sentences(values.text...), credit.Note, amended)
	return Citation{rule.String(), text, source}
}

// Rule is what a numbered rule says.
func (v Voice) Rule(rule event.Rule) string { return v.Cite(rule).Text }

// Cite is a written rule, with what it gives as its rule.
func (w Written) Cite() Citation {
	if w.Cites == "" {
		return Citation{w.Name, w.Text(), w.Whose}
	}
	return Citation{w.Name + " (" + w.Cites + ")", w.Text(), w.Whose}
}

// Citations is the rules behind an entry.
func (v Voice) Citations(e Entry) (all []Citation) {
	for _, id := range e.Rules {
		if rule, ok := FindRule(id); ok {
			all = append(all, v.Cite(rule))
		} else if written, ok := v.FindWritten(id); ok {
			all = append(all, written.Cite())
		}
	}
	return all
}

// Explain is why an entry came about: its rolls, rows and picks, and then its rules.
func (v Voice) Explain(e Entry) []string {
	lines := slices.Clone(e.Why)
	for _, c := range v.Citations(e) {
		lines = append(lines, c.Lines()...)
	}
	return lines
}

// part is a sentence of a rule, with whose it is.
type part struct{ text, whose string }

// credits quotes the sentences that have another source than their rule, by source, and says whose its tables are.
func (q *quoter) credits(usual string) string {
	var sources, credits []string
	quoted := map[string][]string{}
	for _, p := range q.parts {
		if p.whose != usual && quoted[p.whose] == nil {
			sources = append(sources, p.whose)
		}
		quoted[p.whose] = append(quoted[p.whose], "“"+p.text+"”")
	}
	for _, whose := range sources {
		credits = append(credits, names.Capital(whose)+": "+strings.Join(quoted[whose], ", ")+".")
	}
	return sentences(append(credits, q.tables)...)
}
