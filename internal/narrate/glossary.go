package narrate

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// Term is a word or a heading, with what it means.
type Term struct {
	ID, Title, Text string
	Lesson          bool // a first game explains it unasked

	forms []string // that give it away in a text, each as a Passage
	name  string   // of something else, within which a form gives nothing away
}

// String is the term on one line.
func (t Term) String() string { return t.Title + ": " + t.Text }

// Passage is a text in which terms can be found: its words in small letters, each between spaces.
// Any number is #, and a colon is a word.
type Passage string

// PassageOf readies some texts.
func PassageOf(texts ...string) Passage {
	text := strings.ReplaceAll(strings.ToLower(strings.Join(texts, " ")), ":", " : ")
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && r != '#' && r != ':'
	})
	for i, word := range words {
		if strings.TrimFunc(word, unicode.IsDigit) == "" {
			words[i] = "#"
		}
	}
	return Passage(" " + strings.Join(words, " ") + " ")
}

// Has tells whether a term is in a passage, as it stands or with a regular ending.
func (p Passage) Has(t Term) bool {
	if t.name != "" {
		p = Passage(strings.ReplaceAll(string(p), t.name, " "))
	}
	for _, form := range t.forms {
		for _, ending := range []string{" ", "s ", "es ", "ed "} {
			if strings.Contains(string(p), form+ending) {
				return true
			}
		}
	}
	return false
}

func newTerm(id, text string, lesson bool, forms ...string) Term {
	t := Term{ID: id, Title: names.Capital(forms[0]), Text: sentences(text), Lesson: lesson}
	for _, form := range forms {
		if words := strings.TrimRight(string(PassageOf(form)), " "); words != "" {
			t.forms = append(t.forms, words)
		}
	}
	return t
}

// ownTerm is one that a pack names by a key, which may be a plural.
func ownTerm(id, text string, lesson bool) Term {
	return newTerm(names.Fold(id), text, lesson, lang.Label(id), names.Singular(lang.Noun(id)))
}

// Glossary is the terms of a game: the pack's own first, and then the general ones that it has a use for.
func Glossary(g *game.Game) []Term {
	v := VoiceOf(g)
	all := v.ownTerms()
	for _, t := range generals {
		if t.rule != event.NoRule && (!v.HasBoard() || !InForce(g, t.rule)) {
			continue
		}
		term := newTerm(t.id, v.Say(t.text), t.lesson, strings.Split(v.Say(t.forms), ", ")...)
		if t.id == "support" && v.Shields {
			term.name = string(PassageOf(v.Say("{shield}")))
		}
		if i := slices.IndexFunc(all, func(own Term) bool { return own.ID == t.id }); i >= 0 {
			term.Text, term.Lesson = all[i].Text, true
			all = slices.Delete(all, i, i+1)
		}
		all = append(all, term)
	}
	return append(all, v.boardTerms()...)
}

// ownTerms is the pack's glossary, what its guide says of each action, and what its legend says of each thing.
func (v Voice) ownTerms() (all []Term) {
	add := func(id, text string, lesson bool) {
		known := func(t Term) bool { return t.ID == names.Fold(id) }
		if text != "" && !slices.ContainsFunc(all, known) {
			all = append(all, ownTerm(id, text, lesson))
		}
	}
	for _, term := range v.Program.Glossary {
		add(term.ID, v.Say(strings.ReplaceAll(term.Text, "%", "%%")), true)
	}
	for _, c := range v.Program.Counters {
		add(c.ID, v.Program.Looks[c.ID].About, true)
		add(c.ID, c.About, false)
	}
	for _, paragraph := range v.Program.Guide {
		if v.isAction(paragraph.ID) {
			add(paragraph.ID, paragraph.Text, false)
		}
	}
	for _, a := range v.Program.Actions {
		add(a.ID, v.Speaker().Action(a), false)
	}
	for _, id := range slices.Sorted(maps.Keys(v.Program.Looks)) {
		add(id, v.Program.Looks[id].About, false)
	}
	return all
}

func (v Voice) isAction(id string) bool {
	return slices.ContainsFunc(v.Program.Actions, func(a *lang.Action) bool { return a.ID == names.Fold(id) })
}

// boardTerms is those whose names are the pack's: the card that ends the game, and the signs for what areas yield.
func (v Voice) boardTerms() []Term {
	if !v.HasBoard() {
		return nil
	}
	card := v.Credits.EndCard
	ends := v.Say("The game ends once %s been played. You must have %s by then.",
		names.Count(v.EndCards, "of these cards has", "of these cards have"), v.Words.Count(v.Target, "point"))
	var meanings, signs []string
	for _, r := range v.Resources {
		meanings = append(meanings, r.Symbol+" is "+r.Title)
		signs = append(signs, r.Title)
		for n := range 10 {
			signs = append(signs, strconv.Itoa(n)+r.Symbol)
		}
	}
	yields := v.Say("What {a area} gives whoever holds it: %s.", names.And(meanings))
	all := []Term{newTerm("yield", yields, false, append([]string{"yield"}, signs...)...)}
	if v.Target > 0 && v.EndsByCards() {
		all = append(all, newTerm("end-card", ends, true, card, "end card", "end # #"))
	}
	return all
}
