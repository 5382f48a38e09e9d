package dialogue

import (
	"cmp"
	"path/filepath"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/save"
	"invader/packs"
)

// teaching is how far a first game has come in explaining itself.
type teaching struct {
	terms  []narrate.Term // the game's glossary, once it has been needed
	at     moment
	taught []narrate.Term // at that moment
}

// moment is one question, at one page of its checklist. A lesson stays for as long as that lasts.
type moment struct{ question, page int }

// guideID stands for the guide among what has been explained. A pack that lacks it is not being taught.
const guideID = "(guide)"

// packID is the same for a pack wherever its folder lies.
func packID(pack string) string { return names.Fold(filepath.Base(cmp.Or(pack, packs.Default))) }

func (d *Dialogue) explained() []string { return d.Prefs.Explained[packID(d.Game.Rules.Pack)] }

// Teaches tells whether new things in this game are explained as they come.
func (d *Dialogue) Teaches() bool { return d.Game != nil && !d.Prefs.NoLessons && d.explained() != nil }

// remember keeps what has been explained in this pack. The player has chosen nothing,
// so it leaves preferences that could not be read alone, and does not complain of a file that cannot be written.
func (d *Dialogue) remember(ids []string) {
	if d.Prefs.Explained == nil {
		d.Prefs.Explained = map[string][]string{}
	}
	d.Prefs.Explained[packID(d.Game.Rules.Pack)] = ids
	if !d.prefsUnread {
		_ = d.Prefs.Save()
	}
}

// greet shows the guide as a pack's first game starts.
func (d *Dialogue) greet() {
	if d.Prefs.NoLessons || d.explained() != nil || d.hasOtherSave(d.Game.Rules) {
		return
	}
	d.remember([]string{guideID})
	_ = d.Explain(d.guideTo(d.Game)) // it only shows a page
}

// hasOtherSave tells whether the player has a game of a pack, besides any that is open.
func (d *Dialogue) hasOtherSave(r *game.Rules) bool {
	return slices.ContainsFunc(save.List(), func(saved save.Saved) bool {
		pack, ok := save.PackOf(saved.Path)
		return ok && packID(pack) == packID(r.Pack) && !d.isOpen(saved.Path)
	})
}

func (d *Dialogue) moment() moment { return moment{d.top().serial, d.List.First} }

// Lessons is the terms in the open question and in some of its checklist that have yet to be explained, the most
// needed first. A front end shows as many as it has room for, and says which with Taught. The others come again.
func (d *Dialogue) Lessons(p Prompt, listed []narrate.Entry) (due []narrate.Term) {
	t := &d.memory.teaching
	switch {
	case !d.Teaches() || p.Galaxy != nil || p.Backdrop != Board || d.Game.Over():
		return nil
	case t.at == d.moment():
		return t.taught
	case t.terms == nil:
		t.terms = narrate.Glossary(d.Game)
	}
	passage := narrate.PassageOf(d.inView(p, listed)...)
	for _, term := range t.terms {
		if term.Lesson && !slices.Contains(d.explained(), term.ID) && passage.Has(term) {
			due = append(due, term)
		}
	}
	return due
}

// Taught notes that some of the lessons have been shown.
func (d *Dialogue) Taught(terms []narrate.Term) {
	t := &d.memory.teaching
	if len(terms) == 0 || t.at == d.moment() {
		return
	}
	t.at, t.taught = d.moment(), terms
	d.remember(append(d.explained(), names.Each(slices.Values(terms), func(t narrate.Term) string { return t.ID })...))
}

// SwitchLessons stops the explaining in every pack, or takes it up in this one.
func (d *Dialogue) SwitchLessons(on bool) error {
	d.Prefs.NoLessons = !on
	if on && d.Game != nil && d.explained() == nil {
		d.remember([]string{guideID})
	}
	return d.Prefs.Save()
}

// RestartLessons forgets what has been explained in this pack, or with no game in all.
func (d *Dialogue) RestartLessons() error {
	if d.Game == nil {
		d.Prefs.Explained = nil
	} else {
		d.memory.teaching = teaching{}
		delete(d.Prefs.Explained, packID(d.Game.Rules.Pack))
	}
	return d.SwitchLessons(true)
}

func (d *Dialogue) lessonLines() []Option {
	return []Option{{
		Label: "Lessons", Value: Switch(d.Teaches()), About: "Each new thing is explained once, as it comes.",
		Adjust: func(int) error { return d.SwitchLessons(!d.Teaches()) },
	}, option("Start the lessons again", "For this game's terms.", func() error {
		return cmp.Or(d.RestartLessons(), d.Back())
	})}
}
