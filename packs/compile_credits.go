package packs

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
	"invader/rules/event"
)

// compileCredits comes last, as the notice says whose the compiled rows are.
func (c *compiler) compileCredits() {
	s, p := &c.file.Sources, &c.file.Player
	fill := strings.NewReplacer("{end_card}", p.EndCard, "{orders}", names.Count(c.OrdersPerRound, "order", "orders"))
	fillAll := func(texts []string) []string { return names.Each(slices.Values(texts), fill.Replace) }
	c.Credits = rules.Credits{
		Whose: [...]string{board.House: s.House, board.Guide: s.Guide, board.BoardGame: s.Game, board.Ours: s.Ours},
		SetUp: fillAll(p.SetUp), Round: fill.Replace(p.Round), Regroup: fillAll(p.Regroup),
		BaseLost: p.BaseLost, Crossing: p.Crossing, EndCard: p.EndCard, Settings: c.creditSettings(),
	}
	playsEnd := func(step string) bool { return strings.Contains(step, p.EndCard) }
	c.Credits.EndStep = slices.IndexFunc(c.Credits.Regroup, playsEnd)
	for rule := range event.RuleCount {
		c.Credits.Rules[rule].Source = board.Ours
	}
	known := rules.Citations()
	for _, r := range c.file.Rules {
		if i := slices.Index(known, strings.ToUpper(r.ID)); i >= 0 {
			c.Credits.Rules[i+1] = rules.Credit{Source: r.Value.Source, Note: fill.Replace(r.Value.Note)}
			c.Credits.Rules[i+1].Parts = r.Value.Credit
		} else {
			c.Unknown("rule", ref{ID: strings.ToUpper(r.ID), At: r.At}, known)
		}
	}
	c.Credits.Notice = c.file.Game.Notice
	if before, after, found := strings.Cut(c.Credits.Notice, "{credits}"); found && len(c.Problems) == 0 {
		whose := []string{
			c.WhoseDeck(), c.WhoseResearch(), c.WhoseCombat(), c.WhoseHands(), c.WhoseTechnologies(), c.WhoseEvents(),
		}
		unsaid := func(sentence string) bool { return sentence == "" }
		c.Credits.Notice = before + strings.Join(slices.DeleteFunc(whose, unsaid), " ") + after
	}
}

var marks = strings.NewReplacer("-", "", `"`, "", "[", "", "]", "")

// bare is a key or a value without the marks and spacing that do not matter.
func bare(text string) string { return marks.Replace(names.Fold(text)) }

// claim is a value that [credits] says is somebody's.
type claim struct {
	key, value string
	source     board.Source
	at         at
}

func (c *compiler) compileClaims() {
	file := &c.file.Credits
	bySource := [...][]ref{board.Guide: file.Guide, board.BoardGame: file.Game, board.Ours: file.Ours}
	for source, list := range bySource {
		for _, item := range list {
			key, value, found := strings.Cut(item.ID, "=")
			if !found {
				c.Add(item.At, `%s gives no value; write it as "game.target = 15"`, names.Quote(item.ID))
			}
			c.claims = append(c.claims, claim{bare(key), bare(value), board.Source(source), item.At})
		}
	}
}

// rowSource is the source that a row states, unless [credits] shows that it was edited in its own pack.
func (c *compiler) rowSource(row at, stated board.Source) board.Source {
	if stated != board.Guide || !row.Given() {
		return stated
	}
	key := bare(row.String())
	for _, claim := range c.claims {
		own := filepath.Dir(claim.at.File()) == filepath.Dir(row.File())
		if own && claim.key == key && claim.value+",guide" != bare(row.Written()) {
			return board.House
		}
	}
	return stated
}

// creditSettings finds whose each value is that a rule's text quotes.
func (c *compiler) creditSettings() map[rules.Setting]board.Source {
	whose := map[rules.Setting]board.Source{}
	credit := func(prefix string, table at, keys ...string) {
		for _, key := range keys {
			if source, known := creditOf(c.claims, prefix+key, table.Writers(key)); known {
				whose[rules.Setting(prefix+key)] = source
			}
		}
	}
	credit("game.", c.file.Game.At, "target", "end_cards", "orders_per_round", "colours", "invader_colours", "overrun",
		"active_path_builds", "two_step_depletion", "research_dice", "combat_dice")
	credit("galaxy.", c.file.Galaxy.At, "planets", "points", "ground_points")
	credit("deck.", c.file.Deck.At, "letters", "orders", "buildings")
	credit("player.", c.file.Player.At, "income", "base_cost", "units_per_build", "workers", "transports", "bases",
		"plain_orders", "gold_orders", "research_cards", "gold")
	credit("events.", c.file.Events.At, "stages")
	credit("player.shield.", c.file.Player.Shield.At, "vs_flying", "abilities")
	for _, f := range c.file.Factions {
		credit(string(rules.SettingOf(f.ID, "")), f.Value.At,
			"start", "line_limit", "production", "extra", "research_dice",
			"hand", "draws", "module_spaces", "units_per_building", "moves_base")
	}
	for _, id := range c.cutShort {
		whose[rules.SettingOf(id, "start")] = board.House
	}
	return whose
}

// creditOf is whose a key's value is. A claim holds only for the value that it names, so
// an edit is never passed off as the original. A pack that makes no claims credits only changes.
func creditOf(claims []claim, key string, writers []at) (source board.Source, known bool) {
	if writers == nil {
		return board.House, false
	}
	key = bare(key)
	latest := writers[0]
	claimed := false
	for _, c := range claims {
		if c.key == key && c.value == bare(latest.Written()) {
			return c.source, true
		}
		claimed = claimed || c.key == key
	}
	switch {
	case len(writers) > 1: // a later file has changed it
		return statedSource(cmp.Or(latest.Table().Latest("source"), latest.Top().Latest("source"))), true
	case claimed:
		return board.House, true
	}
	return statedSource(latest.Top().Latest("source")), claims != nil
}

func statedSource(where at) board.Source {
	if !where.Given() {
		return board.House
	}
	return board.Source(max(0, slices.Index(board.House.Names(), names.Fold(where.Written()))))
}
