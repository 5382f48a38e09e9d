package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// Fight is a battle that is being fought here, skirmish by skirmish.
type Fight struct {
	Told      []narrate.Entry // by the last command
	agreed    bool            // the pairing
	abilities []combat.Ability
	flight    *flight
}

// fightHere goes on to the battle's next step, once the player's units are known.
func (d *Dialogue) fightHere() error {
	if d.needsMuster() {
		return d.muster()
	}
	d.open, d.Fight = d.open[:1], &Fight{agreed: d.style.Lines || d.Voice.Tracked()}
	return d.Ask(d.battleStep)
}

func (d *Dialogue) needsMuster() bool {
	return d.Voice.Pending() == rules.WhoFights || d.Voice.Battle.Fight.Count == 0
}

// fightGoesOn tells whether a command has left the same fight open, and moved nothing on the board.
func (d *Dialogue) fightGoesOn(told []narrate.Entry) bool {
	return !d.needsMuster() && !slices.ContainsFunc(told, func(e narrate.Entry) bool {
		return e.Event == event.Decided || isStep(e) && e.Event != event.Paired && e.Event != event.CardsDrawn
	})
}

const reportIt = " If you fight it on the table, type won or lost; rows gives their combat rows."

// muster asks for the player's units in the open battle.
func (d *Dialogue) muster() error {
	v, b := d.Voice, &d.Voice.Battle
	draft := d.draft(army{
		area: b.Area, limit: v.ArmyLimit(), attacker: b.Attacker, invader: b.Side,
		foes: *b.Invaders(), units: *b.Players(), stale: v.Unconfirmed(),
	})
	fight := func() error {
		if draft.units.Len() == 0 {
			return d.inform(d.say("Choose at least one {unit}."))
		}
		return d.play(&rules.Muster{Units: draft.units}, func([]narrate.Entry) error { return d.fightHere() })
	}
	d.open, d.Fight = d.open[:1], nil
	return d.Ask(func() Prompt {
		p, usual := d.armyPrompt(d.say("Your {units}"), draft), fight
		p.Accept, p.Line = accept("fight", fight), v.Stakes()+reportIt+d.say(" To fight it here, list your {units}.")
		switch {
		case v.Forfeit():
			p.Line, usual = v.Stakes()+d.say(" You have no {units} there. Enter gives it up."), d.moves(&rules.Outcome{})
		case v.Undefended():
			const none = " I know of no {units} of yours there. Enter gives it up; or list them, or type won or lost."
			p.Line, usual = v.Stakes()+d.say(none), d.moves(&rules.Outcome{})
		case draft.units.Len() > 0:
			p.Line += " Enter for " + v.Group(&draft.units) + "."
		default:
			example := v.Units[v.Faction(board.Player).Units[0]].Plural
			usual = func() error {
				return d.refuse("this needs an answer; type won, lost, or your {units}, as in: 2 %s", example)
			}
		}
		p.read = func(answer notation.Line) error {
			switch {
			case answer.Blank():
				return usual()
			case isCard(answer) && b.Fight.Count > 0: // to fight with a list is to confirm it
				return d.readCard(answer)
			}
			return d.Command(before(answer, "battle", "units"))
		}
		return d.withBattleWords(p)
	})
}

// battleStep asks for whatever takes the battle one step on.
func (d *Dialogue) battleStep() Prompt {
	var p Prompt
	f := &d.Voice.Battle.Fight
	switch pending := d.Voice.Pending(); {
	case f.Fought == 0 && !d.Fight.agreed:
		p = d.pairingPrompt()
	case pending == rules.WhichCard && d.Voice.Tracked():
		p = d.ownCards()
	case pending == rules.WhichCard:
		p = d.cardPrompt()
	case pending == rules.WhoIsSplashed:
		p = d.splashPrompt()
	default:
		p = d.resultPrompt()
	}
	if f.Fought < f.Count && d.Voice.Worked() {
		p.offer(Auto, "play the proposed cards throughout", "all as proposed", d.fightAll)
	} else if f.Fought < f.Count {
		p.offer(Auto, "roll the rest on both sides' tables", "", d.moves(&rules.Finish{Auto: true}))
	}
	if f.Fought == 0 {
		p.offer(Arrange, "rearrange", "rearrange", d.arrange)
	}
	if f.Fought == 0 && !d.Voice.Tracked() {
		p.offer(Muster, d.say("your {units}"), d.say("your {units}"), d.muster)
	}
	d.offerRetrace(&p)
	if !d.OnScreen() {
		p.offer(Overrule, "overrule", "overrule", d.overrule)
	}
	p.offer(Rethink, "re-roll or override", "", d.rethink)
	return d.withBattleWords(p)
}

// withBattleWords has a question also take any word that may follow `battle` in a script.
func (d *Dialogue) withBattleWords(p Prompt) Prompt {
	d.offerRows(&p)
	own := p
	p.read = func(answer notation.Line) error {
		answer = d.ids(answer)
		switch said, fight := answer.String(), &d.Voice.Battle.Fight; {
		case said == "won" || said == "lost":
			return d.askLosses(said == "won")
		case said == "pair" && fight.Count > 0:
			now := notation.SpellMove(d.Game, rules.PairOf(fight))
			return &rules.Refusal{
				What: "`pair` needs a word for each skirmish: theirs, a slash and yours, with supporters after a plus",
				Fix:  "it is now `" + strings.TrimPrefix(now, "battle ") + "`",
			}
		case answer.Verb() == "play":
			return d.readCard(answer.Rest())
		case slices.Contains(battleWords(), answer.Verb()):
			return d.Command(before(answer, "battle"))
		}
		return d.answer(own, answer)
	}
	return p
}

func battleWords() (all []string) {
	for _, c := range notation.Commands() {
		if word, ok := strings.CutPrefix(c.Name, "battle "); ok {
			all = append(all, word)
		}
	}
	return all
}

func (d *Dialogue) pairingPrompt() Prompt {
	b := &d.Voice.Battle
	return Prompt{
		Kind: Step, Title: "Is this your pairing?", Fight: &b.Fight,
		Message: append(message("With both sides on their tables: "), d.oddsOf(&b.Fight, b.Attacker)...),
		Accept: accept("accept", func() error {
			d.Fight.agreed = true
			return nil
		}),
	}
}

func (d *Dialogue) cardPrompt() Prompt {
	v, f := d.Voice, &d.Voice.Battle.Fight
	front := v.Units[f.Front(&f.Skirmishes[f.Fought], combat.Player)].Title
	p := Prompt{
		Kind: Card, Title: fmt.Sprintf("Skirmish %d: your card for the %s", f.Fought+1, front),
		Line: v.Facing(int(f.Fought)) + " Type your card, as in 7/6. Enter rolls on your table.",
		Hint: d.cardHint, read: d.readCard,
		Type: func(text string) error {
			card, ok := d.typedCard(text)
			if !ok {
				return d.refuse("%s is not a card; type its attack and health, as in 76 or 10/8", names.Quote(text))
			}
			return d.move(&rules.Skirmish{Card: &card})
		},
	}
	if f.Fought == 0 {
		p.Line += " Type auto to roll the whole battle, or pair to rearrange it." + reportIt
		if f.Count > 1 && find(d.memory.told, event.Paired) < 0 {
			p.Before = v.LookAtBattle()[1:]
		}
	}
	if d.harmless() {
		p.Accept = accept("pass", d.moves(&rules.Skirmish{Card: new(combat.HandOf(d.Fight.abilities))}))
	}
	for _, a := range d.Fight.abilities {
		p.Message = append(p.Message, strong("  "+names.Title(a.String())))
	}
	p.offer(Ability, "ability", "ability", d.askAbilities)
	return p
}

// harmless tells whether neither front unit of the next skirmish can hit anyone in it,
// so that a card's numbers do not matter.
func (d *Dialogue) harmless() bool {
	f := &d.Voice.Battle.Fight
	s := &f.Skirmishes[f.Fought]
	for _, c := range combat.Camps {
		for m := range s[c.Enemy()].Members().All() {
			if d.Voice.Combat.CanHit(f.Front(s, c), f.Teams[c.Enemy()].Unit(m)) {
				return false
			}
		}
	}
	return true
}

// cardHint gives the exact odds of a card as it is typed.
func (d *Dialogue) cardHint(text string) []Span {
	card, ok := d.typedCard(text)
	switch {
	case text == "" && d.harmless():
		return []Span{faint("Neither side can hit here. Press `enter`, unless your card has an ability.")}
	case !ok:
		return []Span{faint("Type 76 for 7/6, or 10/8. Add a bonus as +2, or as +2/1 with health.")}
	}
	odds := d.cardOdds(&d.Voice.Battle.Fight, card)
	return []Span{
		plain(fmt.Sprintf("%d/%d: ", card.Attack+card.VsGround, card.Health)),
		strong(chance(odds.Kill)), plain(" to kill, "), strong(chance(odds.Survive)), plain(" to survive."),
	}
}

// typedCard is a card's typed values with the abilities that have been chosen.
func (d *Dialogue) typedCard(text string) (combat.Hand, bool) {
	card := combat.HandOf(d.Fight.abilities)
	c, err := d.parse(combatCard(words(text), "battle", "play"))
	if err != nil || text == "" {
		return card, false
	}
	typed := c.Move.(*rules.Skirmish).Card
	card.Attack, card.Health, card.VsGround, card.VsFlying = typed.Attack, typed.Health, typed.VsGround, typed.VsFlying
	return card, true
}

func (d *Dialogue) readCard(answer notation.Line) error {
	if answer.Verb() != "" && !isCard(answer) {
		return Unknown{answer, battleWords()}
	}
	if d.Fight != nil && d.Fight.abilities != nil && answer.Options == nil {
		return d.cardPrompt().Type(strings.Join(answer.Words, "/"))
	}
	return d.Command(combatCard(answer, "battle", "play"))
}

// askAbilities takes the abilities of the player's card. One that takes a unit may be there twice.
func (d *Dialogue) askAbilities() error {
	f := d.Fight
	return d.Ask(func() Prompt {
		p := Prompt{Kind: Form, Title: "Your card's abilities", Accept: accept("done", d.Back), Backdrop: Alone}
		p.Banner = "Battle for " + d.Voice.Area(d.Voice.Battle.Area)
		hand := combat.HandOf(f.abilities)
		for a := range combat.Ability(len(combat.AbilityNames)) {
			o := option(names.Title(a.String()), d.Voice.CardAbility(a), func() error {
				f.abilities = append(f.abilities, a)
				if more := combat.HandOf(f.abilities); more == hand || more.Count(a) > 2 {
					f.abilities = slices.DeleteFunc(f.abilities, func(other combat.Ability) bool { return other == a })
				}
				return nil
			})
			o.Value = Switch(hand.Count(a) > 0)
			if hand.Count(a) > 1 {
				o.Value.Text = "twice"
			}
			if o.About != "" {
				p.add(o)
			}
		}
		return p
	})
}

// splashPrompt offers the kinds of unit that a splash may take, the player's likely choice first.
func (d *Dialogue) splashPrompt() Prompt {
	splash, _ := d.Voice.PendingSplash()
	v, b := d.Voice, &d.Voice.Battle
	force, whose := b.Fight.Teams[splash.Camp].Force(splash.Victims), v.Whose(b.SideOf(splash.Camp))
	victims := kinds(force)
	if splash.Camp == combat.Player {
		slices.Reverse(victims)
	}
	const line = "Splash takes one of %s {units}, among %s. Which? Enter for %s."
	p := Prompt{
		Kind: Step, Title: d.say("Splash takes which of %s {units}?", whose),
		Line:   d.say(line, whose, v.Group(&force), v.Unit(victims[0])),
		Accept: accept(v.Units[victims[0]].Title, d.moves(&rules.Splash{Unit: victims[0]})),
	}
	for _, u := range victims {
		p.add(Option{ID: v.Units[u].ID, Label: v.Units[u].Title, Choose: d.moves(&rules.Splash{Unit: u})})
	}
	return p
}

func (d *Dialogue) resultPrompt() Prompt {
	v, b := d.Voice, &d.Voice.Battle
	result := Span{Text: v.Side(b.Side) + " wins the battle.", Tone: Bad}
	switch winner, anyone := v.Combat.Winner(&b.Fight, b.Attacker); {
	case !anyone:
		result = plain("Nobody is left.")
	case winner == combat.Player:
		result = Span{Text: "You win the battle.", Tone: Good}
	}
	p := Prompt{
		Kind: Step, Title: "The result", Message: []Span{result},
		Accept: accept("carry it out", d.moves(&rules.Finish{})),
		Line: d.say("The skirmishes are over. Enter carries out the result. " +
			"To overrule it, type kill, spare or withdraw, and the {unit}."),
	}
	if d.OnScreen() {
		p.Line = result.Text + " Enter carries that out."
	}
	finish := func(cloaked []board.Area) error { return d.move(&rules.Finish{Cloaked: cloaked}) }
	if v.MustRetreat() {
		p.Message = append(p.Message, plain(" "+d.usualRetreat()))
	}
	if v.MustRetreat() && !d.cornered() {
		finish = func(cloaked []board.Area) error {
			return d.askBestRefuge(
				func(to board.Place) error { return d.move(&rules.Finish{Retreat: to, Cloaked: cloaked}) },
			)
		}
		p.offer(Retreat, "choose retreat", "choose retreat", func() error { return finish(nil) })
	}
	if d.style.Lines {
		p.Accept.Do = func() error { return finish(nil) }
	}
	caught := d.caught()
	if caught.Len() > 0 {
		p.Message = append(p.Message, plain(" With nowhere to withdraw to, you lose "+v.Group(&caught)+"."))
	}
	if b.Fight.Teams[combat.Player].Fled.Len() > caught.Len() && v.Hideouts() != 0 {
		p.Line += d.say(" Type hide to say where your cloaked {units} withdraw.")
		hide := func() error { return d.askHideouts(nil, finish) }
		p.offer(Hide, d.say("say where cloaked {units} withdraw"), "cloaked", hide)
	}
	return p
}

// askHideouts asks where each of the player's cloaked units withdraws to, the dearest first (C5).
func (d *Dialogue) askHideouts(chosen []board.Area, then func([]board.Area) error) error {
	v := d.Voice
	if len(chosen) == v.Battle.Fight.Teams[combat.Player].Fled.Len() {
		return then(chosen)
	}
	unit, areas := v.NextHideouts(chosen)
	if areas == 0 { // the rules find what room is left
		return then(chosen)
	}
	return d.askArea("Where does your "+v.Units[unit].Title+" withdraw?", areas, func(a board.Area) error {
		return d.askHideouts(append(slices.Clip(chosen), a), then)
	})
}

// overrule changes a unit's fate, for a card that does what no ability models.
func (d *Dialogue) overrule() error {
	v := d.Voice
	var options []Option
	for _, c := range combat.Camps {
		for _, u := range kinds(v.Battle.Fight.Teams[c].Units) {
			label := names.Capital(v.Whose(v.Battle.SideOf(c))) + " " + v.Units[u].Title
			options = append(options, option(label, "", func() error { return d.askFate(c, u) }))
		}
	}
	return d.choose("Overrule whose fate?", "", options...)
}

func (d *Dialogue) askFate(c combat.Camp, u board.Unit) error {
	var options []Option
	labels := [...]string{combat.Alive: "It stands", combat.Dead: "It dies", combat.Fled: "It withdraws"}
	for fate, label := range labels {
		if trial := d.Voice.Battle.Fight.Teams[c]; trial.Overrule(u, combat.Fate(fate)) {
			move := &rules.Overrule{Camp: c, Unit: u, Fate: combat.Fate(fate)}
			options = append(options, option(label, "", d.moves(move)))
		}
	}
	return d.choose(d.Voice.Units[u].Title, "", options...)
}
