package narrate

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// values is a rule's numbers, lists and rows as they are in force, each with its source.
func (v Voice) values(rule event.Rule) *quoter {
	source := v.Credits.Rules[rule].Source
	q := &quoter{Voice: v, borrowed: source == board.Guide || source == board.BoardGame}
	switch rule {
	case event.S1:
		q.say("{A galaxy} is dealt %s", v.Words.Count(v.Deal.Planets, "planet")).from("galaxy.planets")
	case event.S2:
		q.say("A dealt {galaxy} has at least %s, %d of them open to ground {units}",
			v.Words.Count(max(1, v.Deal.Points), "point"), v.Deal.GroundPoints).
			from("galaxy.points", "galaxy.ground_points")
	case event.S3, event.B1, event.B4, event.B5, event.B6, event.B7:
		for i := range v.Factions {
			if v.Factions[i].Invades {
				q.faction(rule, &v.Factions[i])
			}
		}
	case event.S4:
		q.colours()
	case event.T1:
		q.say("A round has %s", names.Count(v.OrdersPerRound, "order", "orders")).from("game.orders_per_round")
	case event.T2:
		q.card()
	case event.T3:
		q.say("It has %s", names.Count(len(v.Deck.Cards), "card", "cards")).from()
		q.tables = v.WhoseDeck()
	case event.T5:
		q.say("The target is %d", v.Target).from("game.target")
		if !v.EndsByCards() {
			break
		}
		q.say("The end comes with %s", names.Count(v.EndCards, v.Credits.EndCard+" card", v.Credits.EndCard+" cards")).
			from("game.end_cards")
	case event.A2:
		q.say("The overrun is %d", v.Overrun).from("game.overrun")
	case event.A7, event.P13:
		q.shield(rule)
	case event.R1:
		q.researchDice()
		q.tables = v.WhoseResearch()
	case event.R3:
		if amended, _ := v.amendments(rule); amended == "" {
			q.say("Once is enough").from("game.two_step_depletion")
		}
	case event.C2:
		q.say("The roll is %s", v.Combat.Dice).from("game.combat_dice")
		q.tables = v.WhoseCombat()
	default:
		q.own(rule)
	}
	return q
}

// quoter gathers sentences. Each is begun by say, and ended by from or by.
type quoter struct {
	Voice
	borrowed bool // the rule is the author's or the board game's
	text     []string
	parts    []part // those whose source is to be told
	tables   string // whose the cards or rows are that the rule uses
}

func (q *quoter) say(template string, args ...any) *quoter {
	q.text = append(q.text, q.Say(template, args...))
	return q
}

func (q *quoter) by(source board.Source) { q.end(q.Credit(source)) }

// from credits a sentence to whoever gave its settings. What the pack does not credit is never the author's.
func (q *quoter) from(settings ...rules.Setting) {
	var credits []string
	for _, setting := range settings {
		if source, known := q.Credits.Settings[setting]; known && !slices.Contains(credits, q.Credit(source)) {
			credits = append(credits, q.Credit(source))
		}
	}
	switch {
	case len(credits) > 1:
		q.end("partly " + strings.Join(credits, ", partly "))
	case credits != nil:
		q.end(credits[0])
	case settings != nil && q.borrowed:
		q.end("not stated")
	default:
		q.text[len(q.text)-1] += "."
	}
}

func (q *quoter) end(whose string) {
	last := &q.text[len(q.text)-1]
	q.parts = append(q.parts, part{*last, whose})
	*last += "."
}

func (q *quoter) faction(rule event.Rule, f *factions.Faction) {
	key := func(key string) rules.Setting { return rules.SettingOf(f.ID, key) }
	switch rule {
	case event.S3:
		q.say("%s starts with %s", f.Title, q.Force(f.Start.Units())).from(key("start"))
	case event.B1:
		q.say("%s makes %s", f.Title, q.Production(f)).from(key("production"), key("extra"))
	case event.B4:
		q.say("%s's {line} holds %d", f.Title, f.LineLimit).from(key("line_limit"))
	case event.B5:
		q.morphs(f.EarlyMorphs)
	case event.B6:
		for _, fusion := range f.Fusions {
			q.say("%s turns a waiting %s into %s",
				names.Capital(q.Unit(fusion.Comes)), q.title(fusion.Waits), q.Unit(fusion.Into)).by(fusion.Source)
		}
	case event.B7:
		q.morphs(f.LateMorphs)
	}
}

var producers = [...]string{
	factions.AllBuildings:   "each {building}",
	factions.CardBuildings:  "each {building} on the card",
	factions.BuiltBuildings: "each {building} that has a level",
}

// Production is what one of a faction's productions makes (B1).
func (v Voice) Production(f *factions.Faction) string {
	made := v.Say("{a unit} for " + producers[f.Producers])
	if len(f.Extras) > 0 {
		made += ", and then " + v.Force(f.Extras)
	}
	return made
}

func (q *quoter) morphs(morphs []factions.Morph) {
	for _, m := range morphs {
		choice := names.Or(names.Each(slices.Values(m.Into), q.Unit))
		if len(m.Into) > 1 {
			choice += ", by the card's letter"
		}
		q.say("%s becomes %s", names.Capital(q.Unit(m.From)), choice).by(m.Source)
	}
}

func (q *quoter) colours() {
	if q.Colours > 1 {
		q.say("The box has each {faction} in %d colours", q.Colours).from("game.colours")
	}
	q.say("{A invader} has %s", names.Count(q.InvaderColours, "colour", "colours")).from("game.invader_colours")
}

func (q *quoter) card() {
	marks := []string{"up to " + names.Count(q.Deck.Orders, "order", "orders")}
	if q.Deck.Letters > 1 {
		var letters []string
		for l := range q.Deck.Letters {
			letters = append(letters, board.Letter(l).String())
		}
		marks = append(marks, "the letter "+names.Or(letters))
	}
	if q.Deck.Buildings > 0 {
		marks = append(marks, names.Count(q.Deck.Buildings, q.Say("{building} letter"), q.Say("{building} letters")))
	}
	q.say("A card has %s", names.And(marks)).from("deck.orders", "deck.letters", "deck.buildings")
}

func (q *quoter) shield(rule event.Rule) {
	aids := names.Each(q.ShieldAid.Abilities.All(), combat.Ability.String)
	if q.ShieldAid.VsFlying > 0 {
		aids = append(aids, q.Say("attack + %d against {a flier} in front", q.ShieldAid.VsFlying))
	}
	if !q.Shields {
		q.say("This game has no {shield}").from()
	} else if rule == event.P13 && aids != nil {
		q.say("It adds %s", names.And(aids)).from("player.shield.abilities", "player.shield.vs_flying")
	}
}

// researchDice names the game's dice once, and then each faction that has its own.
func (q *quoter) researchDice() {
	q.say("The roll is %s", q.ResearchDice).from("game.research_dice")
	for i, table := range q.Research {
		if f := &q.Factions[i]; table.Rows != nil && table.Dice != q.ResearchDice {
			q.say("%s rolls %s", f.Title, table.Dice).from(rules.SettingOf(f.ID, "research_dice"))
		}
	}
}
