package tui

import (
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// battle is the screen on which a battle is fought, skirmish by skirmish.
type battle struct {
	*play
	agreed    bool   // the pairing
	typed     string // the player's card
	abilities combat.Abilities
	told      []narrate.Entry // by the last command
	odds      oddsMemo
}

// fight opens the battle screen, once the player's units are known.
func (p *play) fight() {
	if p.Battle.Fight.Count == 0 {
		p.muster()
		return
	}
	p.backTo(p)
	p.push(&battle{play: p})
}

func (p *play) fighting() (*battle, bool) {
	for _, s := range p.stack {
		if b, ok := s.(*battle); ok {
			return b, true
		}
	}
	return nil, false
}

func (p *play) muster() {
	p.backTo(p)
	army := *p.Battle.Players()
	m := p.army(p.Say("Your {units}"), p.Battle.Area, p.ArmyLimit(), p.Battle.Attacker, *p.Battle.Invaders(), &army)
	m.verb, m.confirm = "fight", func() {
		if army.Len() == 0 {
			p.inform(p.Say("List at least one {unit}: press its key."))
			return
		}
		p.exec(notation.SpellMove(p.game, &rules.Muster{Units: army}), func([]narrate.Entry) { p.fight() })
	}
}

// hears keeps what a command told on this screen, for as long as the same fight goes on and nothing moves on the board.
func (b *battle) hears(entries []narrate.Entry) bool {
	moves := slices.ContainsFunc(entries, func(e narrate.Entry) bool {
		return e.Event == event.Decided || e.Role == narrate.Step && e.Event != event.Paired
	})
	if moves || b.Battle.Fight.Count == 0 {
		return false
	}
	b.backTo(b)
	b.told, b.typed, b.abilities = entries, "", 0
	return true
}

func (b *battle) pairing() bool { return b.Battle.Fight.Fought == 0 && !b.agreed }

func (b *battle) playing() bool { return b.Battle.Fight.Fought < b.Battle.Fight.Count }

func (b *battle) keys() []binding {
	fresh := b.Battle.Fight.Fought == 0
	return slices.Concat(
		b.stepKeys(),
		when(fresh, keyArrange.does("rearrange", b.arrange), keyMuster.does(b.Say("your {units}"), b.muster)),
		b.retraceKeys(),
		[]binding{keyOverrule.does("overrule", b.overrule)},
		when(len(b.told) > 0, keyWhy.does("why", func() { b.why(narrate.Spoken(b.told)...) })),
		when(b.playing(), keyAuto.does("roll the rest on both sides' tables", func() { b.move(&rules.Finish{Auto: true}) }).quietly()),
		[]binding{keyBack.does("back to the board", b.pop).quietly(), keyRethink.does("re-roll or override", b.rethink).quietly()},
		b.commonKeys())
}

// stepKeys take the battle one step on.
func (b *battle) stepKeys() []binding {
	write := func(pressed string) {
		if b.agreed = true; len(b.typed) < len("99/99+99/99") {
			b.typed += either(keySpace.is(pressed), "/", pressed)
		}
	}
	if b.pairing() {
		return []binding{keyEnter.does("accept", func() { b.agreed = true }), keyDigits.reads("accept, and type your card", write).quietly()}
	}
	if b.playing() {
		return slices.Concat(
			when(b.typed != "", keyEnter.does("play it", b.playCard), keyErase.does("erase", func() { b.typed = b.typed[:len(b.typed)-1] }).quietly()),
			when(b.typed == "" && b.harmless(), keyEnter.does("pass", func() { b.move(&rules.Skirmish{Card: &combat.Hand{Abilities: b.abilities}}) })),
			[]binding{keyDigits.reads("card", write), keyCardMarks.reads("health, or a bonus", write).quietly(), keyAbility.does("ability", b.chooseAbilities)})
	}
	if victims := b.victims(); victims != nil {
		var marks []string
		for i := range victims {
			marks = append(marks, mark(digitMarks+letterMarks, i))
		}
		splash := func(i int) { b.move(&rules.Splash{Unit: victims[i]}) }
		return append(marked(marks, "splash takes it", splash), keyEnter.does("the first", func() { splash(0) }))
	}
	finish := func(to board.Place) { b.move(&rules.Finish{Retreat: to}) }
	return slices.Concat(
		[]binding{keyEnter.does("carry it out", func() { finish(board.Nowhere) })},
		when(b.MustRetreat(), keyRetreat.does("choose retreat", func() {
			b.pickRefuge("the best", b.Say("Enter leaves it to the program, which finds the {area} that takes most of them."), finish)
		})))
}

// harmless tells whether neither front unit of the next skirmish can hit anyone in it, so that a card's numbers do not matter.
func (b *battle) harmless() bool {
	f := &b.Battle.Fight
	s := &f.Skirmishes[f.Fought]
	for _, c := range combat.Camps {
		for m := range s[c.Enemy()].Members().All() {
			if b.Combat.CanHit(f.Front(s, c), f.Teams[c.Enemy()].Unit(m)) {
				return false
			}
		}
	}
	return true
}

// victims is the kinds of unit that the waiting splash may take, the player's likely choice first.
func (b *battle) victims() []board.Unit {
	splash, ok := b.PendingSplash()
	if !ok {
		return nil
	}
	force := b.Battle.Fight.Teams[splash.Camp].Force(splash.Victims)
	force = either(splash.Camp == combat.Invader, force.DearestFirst(), force.Sorted())
	return slices.Compact(force.Units())
}

// card reads what is typed: 76, 7/6, 7/6+2 or 7/6+2/1.
func (b *battle) card() (*rules.Skirmish, error) {
	c, err := notation.Parse(b.game, script.CombatCard(notation.Line{Words: []string{b.typed}}, "battle", "play"))
	skirmish, ok := c.Move.(*rules.Skirmish)
	if err != nil || !ok || skirmish.Card == nil {
		return nil, b.Words.Refuse("%s is not a card; type its attack and health, as in 76 or 10/8", names.Quote(b.typed))
	}
	skirmish.Card.Abilities = b.abilities
	return skirmish, nil
}

func (b *battle) playCard() {
	if skirmish, err := b.card(); !b.failed(err) {
		b.move(skirmish)
	}
}

func (b *battle) chooseAbilities() {
	m := b.form("Your card's abilities", func() (items []item) {
		for a := range combat.Ability(len(combat.AbilityNames)) {
			if about := b.CardAbility(a); about != "" {
				items = append(items, item{label: names.Title(a.String()), about: about, value: b.look.tick(b.abilities.Has(a)), do: func() { b.abilities.Put(a, !b.abilities.Has(a)) }})
			}
		}
		return items
	})
	m.verb, m.confirm, m.stage = "done", b.pop, b.alone("Battle for "+b.Area(b.Battle.Area))
}

// overrule changes a unit's fate, for a card that does what no ability models.
func (b *battle) overrule() {
	var items []item
	for _, c := range combat.Camps {
		team := &b.Battle.Fight.Teams[c]
		units := team.Units.DearestFirst()
		for _, u := range slices.Compact(units.Units()) {
			items = append(items, item{label: names.Capital(b.Whose(b.Battle.SideOf(c))) + " " + b.Units[u].Title, do: func() { b.chooseFate(c, u) }})
		}
	}
	b.choose("Overrule whose fate?", "", items...)
}

func (b *battle) chooseFate(c combat.Camp, u board.Unit) {
	var items []item
	for fate, label := range [...]string{combat.Alive: "It stands", combat.Dead: "It dies", combat.Fled: "It withdraws"} {
		if trial := b.Battle.Fight.Teams[c]; trial.Overrule(u, combat.Fate(fate)) {
			items = append(items, item{label: label, do: func() { b.move(&rules.Overrule{Camp: c, Unit: u, Fate: combat.Fate(fate)}) }})
		}
	}
	b.choose(b.Units[u].Title, "", items...)
}
