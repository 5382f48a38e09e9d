package tui

import (
	"invader/internal/dialogue"
	"invader/internal/narrate"
)

// lookUp lists the rules that are in force, by section, and the pack's tables.
func (a *app) lookUp() error {
	p := dialogue.Prompt{Title: "Look up", Backdrop: dialogue.Alone}
	for _, topic := range a.talk.Topics() {
		kind := dialogue.Span{Text: topic.Kind, Tone: dialogue.Faint}
		p.Options = append(p.Options, dialogue.Option{Label: topic.Title, Value: kind, Choose: func() error {
			a.openTopic(topic)
			return nil
		}})
	}
	return a.talk.Ask(func() dialogue.Prompt { return p })
}

func (a *app) openTopic(topic dialogue.Topic) {
	if topic.Sheet != nil {
		a.open("Tables", topic.Sheet.Lines)
		return
	}
	a.read(topic.Title, append(a.look.cited(topic.Rules), topic.Texts...)...)
}

// cited is a paragraph for each rule, with whose it is on a line of its own.
func (l *look) cited(rules []narrate.Citation) (texts []string) {
	for _, c := range rules {
		texts = append(texts, l.key.Render(c.Name)+" "+c.Text+"\n"+l.dim.Render(c.Lines()[1]))
	}
	return texts
}
