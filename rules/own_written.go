package rules

import (
	"invader/internal/board"
	"invader/rules/combat"
	"invader/rules/event"
	"invader/rules/lang"
)

// Cue is a point in the player's own moves at which a written order is carried out.
type Cue uint8

// The cues. Only the first comes in the banked economy, and there only with an event deck.
const (
	YourRound Cue = iota
	YourStart
	YourDroppedOrder
	YourResearch
	YourGoldResearch
	YourBattle
	YourCardsPlaced
	YourTransports
	YourWorkers
	Cues
)

// Order is the name of the cue's order.
func (c Cue) Order() string {
	return [Cues]string{
		"your-round", "your-start", "your-dropped-order", "your-research", "your-gold-research", "your-battle",
		"your-cards-placed", "your-transports", "your-workers",
	}[c]
}

// OwnRules is the written rules of the player's side.
type OwnRules struct {
	Cued                   [Cues]*lang.Rule // nil where the pack has dropped one
	KeepsCards, GainsCards *lang.Formula    // sets of areas (P10)
}

// cue carries out one of the player's orders, in the middle of whatever is under way.
func (e *Engine) cue(c Cue) {
	if rule := e.Cued[c]; rule != nil {
		e.fail(e.Machine().Aside(rule))
		e.keep()
	}
}

// areasBy works out a written set of areas.
func (e *Engine) areasBy(f *lang.Formula) board.Areas {
	areas, err := e.Machine().WorkOut(f)
	e.fail(err)
	return board.Areas(areas)
}

// ownWords is what written rules may read of the player's side.
var ownWords = []lang.Word{
	areaTruth("near-your-base", "{1} is on a planet with your base", func(e *Engine, _ board.Areas) board.Areas {
		return e.AreasOf(e.PlanetsOf(e.Bases(board.Player)))
	}),
	areaTruth("near-enemy-base", "{1} is on a planet with an enemy base", func(e *Engine, _ board.Areas) board.Areas {
		return e.AreasOf(e.PlanetsOf(e.AllBases() &^ e.Bases(board.Player)))
	}),
	areaTruth("has-enemy", "{1} has an enemy unit or base", func(e *Engine, _ board.Areas) board.Areas {
		return e.Allied(board.Player)
	}),
	property("near-your-base", lang.Planet, lang.Truth, "{1} has your base", func(e *Engine, p board.Planet) lang.Value {
		return lang.TruthOf(e.Bases(board.Player)&e.Worlds[p].Areas != 0)
	}),
	{
		Name: "you-attack", Result: lang.Truth, Phrase: "you attack",
		Get: func(h lang.Host, _, _, _ lang.Value) lang.Value {
			battle := &engineOf(h).Battle
			return lang.TruthOf(battle.Open && battle.Attacker == combat.Player)
		},
	},
	ofKit("hand-limit", "your hand limit", func(e *Engine) int { return e.Kit().HandLimit }),
	ofKit("cards-to-attack", "your number for attacking", func(e *Engine) int { return e.Kit().Draws[combat.Player] }),
	ofKit("cards-to-defend", "your number for defending", func(e *Engine) int { return e.Kit().Draws[combat.Invader] }),
	ofKit("cards-after-placing", "your number for after placing cards", func(e *Engine) int { return e.Kit().Refill }),
	ofKit("cards-for-gold", "what a gold order adds", func(e *Engine) int {
		if e.Battle.Gold {
			return e.Economy.GoldCards
		}
		return 0
	}),
}

// ofKit is a number of the player's faction. It is 0 for one that has only the banked economy.
func ofKit(name, phrase string, get func(*Engine) int) lang.Word {
	return lang.Word{Name: name, Phrase: phrase, Get: func(h lang.Host, _, _, _ lang.Value) lang.Value {
		if e := engineOf(h); e.Kit() != nil {
			return lang.Value(get(e))
		}
		return 0
	}}
}

// ownVerbs is what written rules may do to the player's side. Where the program does not keep it,
// they are only told of workers and combat cards that they gain.
var ownVerbs = []lang.Verb{
	ownVerb("hire", "add {1} to your pool of workers", (*Engine).hire, lang.Number),
	ownVerb("draw-cards", "draw combat cards: {1}", (*Engine).drawIntoHand, lang.Number),
	ownVerb("draw-events", "draw event cards: {1}", (*Engine).drawEvents, lang.Number),
	ownVerb("remove-transports", "remove your transports between {1}", (*Engine).removeTransports,
		lang.Planet|lang.SetOf),
	ownVerb("recall-workers", "take back all your workers", (*Engine).recallWorkers),
}

// ownVerb is a verb that is given the rule that its step cites, and its argument if it has one.
func ownVerb(name, phrase string, do func(*Engine, event.Rule, lang.Value), args ...lang.Type) lang.Verb {
	carryOut := func(h lang.Host, s *lang.Step, given, _, _ lang.Value) bool {
		do(engineOf(h), cited(s, event.NoRule), given)
		return false
	}
	return lang.Verb{Name: name, Args: args, Phrase: phrase, Aside: true, Do: carryOut}
}

func (e *Engine) hire(rule event.Rule, workers lang.Value) {
	n := int(min(max(workers, 0), MaxWorkers))
	if w := &e.Own.Workers; e.Worked() {
		n = max(0, min(n, e.Economy.Workers.Most-w.Total()))
		w.Pool += uint8(n)
	}
	if n > 0 {
		e.Emit(event.Event{Kind: event.Hired, Rule: rule, Side: board.Player, Total: int16(n), Extra: true})
	}
}

func (e *Engine) drawIntoHand(rule event.Rule, cards lang.Value) {
	n := int(min(max(cards, 0), MaxCards))
	if e.Worked() {
		e.drawCards(rule, n)
	} else if n > 0 {
		e.Emit(event.Event{Kind: event.CardsDrawn, Rule: rule, Side: board.Player, Total: int16(n)})
	}
}
