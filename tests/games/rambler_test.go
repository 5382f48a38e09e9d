// Package games plays whole simulated games, and checks what must hold in every one.
package games

import (
	"fmt"
	"slices"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/lang"
)

// rambler types commands at random. Most are legal. It goes by places and never by names,
// so a renamed pack gets the same game.
type rambler struct {
	*game.Game
	luck    dice.Stream
	meddles bool // it also makes corrections that play could not reach
	tracks  bool // it always takes the tracked seat, and keeps it until the game's own clock runs out
}

func (r *rambler) oneIn(n int) bool { return r.luck.Intn(n) == 0 }

func oneOf[T any](r *rambler, list ...T) T { return list[r.luck.Intn(len(list))] }

// area is one of some areas or, if there is none, any area.
func (r *rambler) area(among board.Areas) board.Area {
	if among == 0 {
		among = r.Areas
	}
	return board.Area(r.luck.Bit(uint64(among)))
}

func (r *rambler) areaID(among board.Areas) string { return r.Table().AreaID(r.area(among)) }

func (r *rambler) opening() string {
	if !r.Rules.HasBoard() {
		return fmt.Sprint("new seed=", r.luck.Intn(1<<30))
	}
	var playable []string
	for _, f := range r.Rules.Factions {
		if f.Playable {
			playable = append(playable, f.ID)
		}
	}
	text := fmt.Sprintf("new player=%s seed=%d", oneOf(r, playable...), r.luck.Intn(1<<30))
	if r.tracks || r.oneIn(4) {
		text += " seat=tracked"
	}
	if !r.tracks {
		text += fmt.Sprint(" rounds=", 4+r.luck.Intn(12))
	}
	return text
}

// next is the next command. Now and then it states luck, which may well be impossible.
func (r *rambler) next() string {
	var text string
	switch {
	case r.meddles && r.oneIn(2):
		return r.correction()
	case !r.Rules.HasBoard():
		return r.withoutBoard()
	case r.Tracked() && !r.tracks && r.oneIn(200):
		return "set seat reported"
	case r.Worked() && r.Table().Pending() == rules.WhichCard && r.oneIn(2):
		text = r.spell(oneOf(r, r.Engine.Legal()...))
	case r.Battle.Open:
		text = r.inBattle()
	case r.Tracked() && !r.oneIn(8):
		text = r.inOwnTurn()
	default:
		text = r.inPeace()
	}
	switch r.luck.Intn(30) {
	case 0:
		text += fmt.Sprint(" roll=", r.luck.Intn(14))
	case 1:
		text += " pick=" + r.areaID(0)
	case 2:
		text += " pick=" + rules.PathID(board.Path(r.luck.Bit(uint64(r.Paths))))
	}
	return text
}

// withoutBoard is mostly a legal move, and now and then any action with any choices, or some stated luck.
func (r *rambler) withoutBoard() string {
	p := r.Rules.Program
	text := notation.Spell(r.Game, game.Command{Move: oneOf(r, r.Engine.Legal()...)})
	switch r.luck.Intn(12) {
	case 0:
		move := lang.Move{Action: r.luck.Intn(len(p.Actions))}
		for i, from := range p.Actions[move.Action].Choices {
			move.Choices[i] = lang.Value(r.luck.Intn(p.Size(from.Type.Member())))
		}
		return notation.Spell(r.Game, game.Command{Move: rules.Act{Move: move}})
	case 1:
		return text + fmt.Sprint(" roll=", r.luck.Intn(8))
	case 2:
		return "autoplay 1 skill=" + oneOf(r, game.Skills...)
	}
	return text
}

// correction is any `set`, made of the words that completion offers and of small numbers.
func (r *rambler) correction() string {
	line := notation.Line{Words: []string{"set"}}
	for range 8 {
		if _, err := notation.Parse(r.Game, line); err == nil && r.oneIn(2) {
			break
		}
		word := fmt.Sprint(r.luck.Intn(6))
		if offered := slices.DeleteFunc(notation.Next(r.Game, line),
			func(w string) bool { return strings.Contains(w, "=") }); len(offered) > 0 {
			word = oneOf(r, offered...)
		} else if _, err := notation.Parse(r.Game, line); err == nil {
			break
		}
		line.Words = append(line.Words, word)
	}
	return line.String()
}

func (r *rambler) inPeace() string {
	if r.HQ != nil {
		for target := range r.HQ.Interceptions {
			if r.oneIn(6) {
				return fmt.Sprintf("intercept %s %s %s", r.Table().SideID(target.Side), target.Op,
					r.areaID(target.Areas))
			}
		}
	}
	switch n := r.luck.Intn(16); {
	case r.Dealt >= r.Rules.OrdersPerRound:
		return "regroup"
	case n < 3 && r.Empty()|r.Held(board.Player) != 0:
		a := r.area(r.Empty() | r.Held(board.Player))
		return fmt.Sprintf("set area %s player %s", r.Table().AreaID(a), r.army(a, r.luck.Intn(r.Limit(a)+1)))
	case n == 3 && r.Held(board.Player)&^r.AllBases() != 0:
		return "set base " + r.areaID(r.Held(board.Player)&^r.AllBases()) + " player"
	case n == 4:
		return "attack " + r.areaID(r.Invaded())
	case n == 5:
		a := r.area(r.Invaded())
		return fmt.Sprintf("attack %s units=%s", r.Table().AreaID(a),
			r.army(a, 1+r.luck.Intn(r.Limit(a)+r.Rules.Overrun)))
	case n == 6 && r.oneIn(3):
		return "set shield " + oneOf(r, "yes", "no")
	case n == 7:
		return "card " + r.Table().SideID(board.Side(r.luck.Bit(uint64(r.Sides)))) + ":" + oneOf(r, board.TaskNames...)
	case n == 8 && r.oneIn(2):
		return "autoplay 1 skill=" + oneOf(r, game.Skills...)
	}
	return "draw"
}

// army is up to n of the player's units that may enter an area.
func (r *rambler) army(a board.Area, n int) string {
	var units board.Force
	for range n {
		if u := oneOf(r, r.Table().Faction(board.Player).Units...); r.Table().Admits(a, u) {
			units.Push(u)
		}
	}
	return r.Rules.Spell(&units, ",")
}

func (r *rambler) inBattle() string {
	f := &r.Battle.Fight
	splash, splashing := r.Table().PendingSplash()
	switch n := r.luck.Intn(12); {
	case n < 2:
		return "battle won" + r.losses("dead", combat.Invader) + r.losses("lost", combat.Player)
	case n == 2:
		return "battle lost" + r.losses("dead", combat.Invader) + r.retreat()
	case n == 3:
		return "battle auto" + r.retreat()
	case f.Count == 0:
		return "battle units " + r.army(r.Battle.Area, 1+r.luck.Intn(r.Limit(r.Battle.Area)))
	case n == 4:
		return r.pairing()
	case n == 5:
		return "battle " + oneOf(r, "kill", "spare", "withdraw") + " " + r.member(oneOf(r, combat.Camps[:]...))
	case splashing:
		return "battle splash " + r.member(splash.Camp)
	case f.Fought == f.Count:
		return "battle done" + r.retreat()
	case n == 6:
		return "battle play"
	}
	return fmt.Sprintf("battle play %d/%d bonus=%d/%d ability=%s",
		r.luck.Intn(10), r.luck.Intn(10), r.luck.Intn(3), r.luck.Intn(2), oneOf(r, combat.AbilityNames...))
}

func (r *rambler) member(c combat.Camp) string {
	return r.Rules.Units[oneOf(r, r.Battle.Fight.Teams[c].Units.Units()...)].ID
}

func (r *rambler) losses(key string, c combat.Camp) string {
	team := &r.Battle.Fight.Teams[c]
	lost := team.Force(team.All() & combat.Members(r.luck.Next()))
	if lost.Len() == 0 {
		return ""
	}
	return " " + key + "=" + r.Rules.Spell(&lost, ",")
}

func (r *rambler) retreat() string {
	if r.oneIn(2) {
		return ""
	}
	return " retreat=" + r.areaID(r.Table().Refuges())
}

// pairing turns the player's side of the pairing round, which may not be legal.
func (r *rambler) pairing() string {
	pair := rules.PairOf(&r.Battle.Fight)
	turned := slices.Clone(pair.Skirmishes)
	slices.Reverse(turned)
	for i := range turned {
		pair.Skirmishes[i][combat.Player] = turned[i][combat.Player]
	}
	return notation.SpellMove(r.Game, pair)
}
