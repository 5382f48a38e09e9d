package tui

import (
	"strings"

	"invader/internal/narrate"
	"invader/internal/sheets"
	"invader/rules/event"
)

// lookUp lists the rules that are in force, by section, and the pack's tables.
func (p *play) lookUp() {
	var items []item
	for _, section := range event.Sections {
		var texts []string
		for rule := range event.RuleCount {
			if id := rule.String(); narrate.InForce(p.game, rule) && strings.HasPrefix(id, section.Letter) {
				texts = append(texts, p.look.key.Render(id)+p.Cite(rule)[len(id):])
			}
		}
		if texts != nil {
			items = append(items, item{label: section.Title, value: p.look.dim.Render("rules " + section.Letter), do: func() { p.read(section.Title, texts...) }})
		}
	}
	for _, sheet := range sheets.Of(p.Book) {
		items = append(items, item{label: sheet.Title, value: p.look.dim.Render("tables"), do: func() {
			p.push(&reader{app: p.app, stage: p.alone(p.Name), title: "Tables", text: sheet.Lines})
		}})
	}
	items = append(items, item{label: "About " + p.Name, do: func() { p.read(p.Name, p.About, p.Credits.Notice) }})
	p.choose("Look up", "", items...).stage = p.alone(p.Name)
}
