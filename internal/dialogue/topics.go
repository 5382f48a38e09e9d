package dialogue

import (
	"strings"

	"invader/internal/narrate"
	"invader/internal/sheets"
	"invader/rules/event"
)

// Topic is something to look up: paragraphs, rules, or else a sheet of tables.
type Topic struct {
	Title string
	Kind  string
	Texts []string
	Rules []narrate.Citation
	Sheet *sheets.Sheet
}

// Topics lists the rules that are in force, by section, and the pack's tables.
func (v *View) Topics() (all []Topic) {
	for _, section := range event.Sections {
		topic := Topic{Title: section.Title, Kind: "rules " + section.Letter}
		for rule := range event.RuleCount {
			if narrate.InForce(v.Game, rule) && strings.HasPrefix(rule.String(), section.Letter) {
				topic.Rules = append(topic.Rules, v.Voice.Cite(rule))
			}
		}
		if topic.Rules != nil {
			all = append(all, topic)
		}
	}
	for _, sheet := range sheets.Of(v.Voice.Book) {
		all = append(all, Topic{Title: sheet.Title, Kind: "tables", Sheet: &sheet})
	}
	return append(all, Topic{Title: "About " + v.Voice.Name, Texts: []string{v.Voice.About, v.Voice.Credits.Notice}})
}
