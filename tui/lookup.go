package tui

import (
	"strings"

	"invader/internal/dialogue"
	"invader/internal/narrate"
	"invader/internal/sheets"
	"invader/rules/event"
)

// lookUp lists the rules that are in force, by section, and the pack's tables.
func (a *app) lookUp() error {
	v, p := a.talk.Voice, dialogue.Prompt{Title: "Look up", Backdrop: dialogue.Alone}
	add := func(label, kind string, open func()) {
		value := dialogue.Span{Text: kind, Tone: dialogue.Faint}
		p.Options = append(p.Options, dialogue.Option{Label: label, Value: value, Choose: func() error {
			open()
			return nil
		}})
	}
	for _, section := range event.Sections {
		var texts []string
		for rule := range event.RuleCount {
			if id := rule.String(); narrate.InForce(a.talk.Game, rule) && strings.HasPrefix(id, section.Letter) {
				texts = append(texts, a.look.key.Render(id)+v.Cite(rule)[len(id):])
			}
		}
		if texts != nil {
			add(section.Title, "rules "+section.Letter, func() { a.read(section.Title, texts...) })
		}
	}
	for _, sheet := range sheets.Of(v.Book) {
		add(sheet.Title, "tables", func() { a.open("Tables", sheet.Lines) })
	}
	add("About "+v.Name, "", func() { a.read(v.Name, v.About, v.Credits.Notice) })
	return a.talk.Ask(func() dialogue.Prompt { return p })
}
