package commander

import (
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules"
)

// The blanks that a preset's words may have, beside the pack's terms.
const (
	WhereBlank = "{where}" // in what a step says: its planet
	CountBlank = "{count}" // in a motive that has a figure: that many, of what it counts
)

// Counts is the term that a motive's figure counts, or "".
func (m Motive) Counts() string {
	switch m {
	case ToDenyWin, ToStopScoring:
		return "point"
	case AgainstFliers:
		return "flier"
	case Mustering:
		return "unit"
	}
	return ""
}

// Phrase is the key of a hold among a preset's phrases.
func (h Hold) Phrase() string { return strings.ReplaceAll(h.Names()[h], " ", "-") }

// LookedAhead is the key of the phrases for a choice that look-ahead made.
const LookedAhead = "looked-ahead"

// Phrase is one of a commander's own ways to tell of something, taking them in turn; "" if it has none.
func (p *Preset) Phrase(key string, turn int) string {
	for _, e := range p.Phrases {
		if e.ID == key && len(e.Value) > 0 {
			return e.Value[turn%len(e.Value)]
		}
	}
	return ""
}

// Fill puts a pack's terms and a blank's value into words that a user may have written.
func Fill(words *rules.Words, phrase, blank, value string) string {
	said := words.Say(strings.ReplaceAll(strings.TrimRight(strings.TrimSpace(phrase), "."), "%", "%%"))
	return strings.ReplaceAll(said, blank, value)
}

func (p *Preset) preparePhrases(l *loader) {
	motives := Motive(0).Names()
	holds := []string{Undefended.Phrase(), LightlyHeld.Phrase(), StronglyHeld.Phrase()}
	known := slices.Concat(motives, holds, []string{LookedAhead})
	known = slices.Delete(known, int(ForMissingUnit), int(ForMissingUnit)+1) // it names a unit
	for _, e := range p.Phrases {
		if !slices.Contains(known, e.ID) {
			l.Unknown("reason", e.Ref, known)
			continue
		}
		motive := slices.Index(motives, e.ID)
		for _, phrase := range e.Value {
			l.phrase(e.At, phrase, CountBlank, motive >= 0 && Motive(motive).Counts() != "")
		}
	}
	for _, s := range p.Strategies {
		for _, step := range s.Value.Steps {
			if step.Value.Says != "" {
				l.phrase(step.Value.Key("says"), step.Value.Says, WhereBlank, true)
			}
		}
	}
}

// phrase checks that some words leave nothing unfilled.
func (l *loader) phrase(at tomlfile.At, phrase, blank string, hasBlank bool) {
	value, fix := blank, "use one of the pack's terms, such as {base} or {points}"
	if hasBlank {
		value, fix = "it", fix+", or "+blank
	}
	said := Fill(l.book.Words, phrase, blank, value)
	if said == "" {
		l.Add(at, "a phrase is empty; write some words, or take it out")
	} else if strings.ContainsAny(said, "{}") {
		l.Add(at, "%s has a word in braces that cannot be filled in; %s", names.Quote(phrase), fix)
	}
}
