package notation

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules"
)

const payUsage = "[gold=yes] [force=AREA,…] [pay=AREA,…]"

// orderMoves is the commands of the tracked seat.
var orderMoves = onBoard([]syntax[rules.Move]{
	spec("plan", "[gold-]KIND:PLANET …",
		"The round's orders, each planet's in the sequence of play (P2).", parsePlan),
	spec("build", "PLANET [units=UNIT,…] [to=AREA,…] [workers=N] [transport=PLANET] [building=NAME] [module=NAME] "+
		"[base=AREA] "+payUsage, "A build order (P6). pay= names the cards that pay first.", parseBuild),
	spec("move", "UNIT,… from AREA to AREA [and …] [gold=yes]",
		"A move order (P8). `base` may be a unit, and `move PLANET` moves nothing.", parseMove),
	spec("research", "PLANET [technology=NAME] [draw=no] [bonus=card|event] "+payUsage,
		"A research order (P9). bonus= is what gold adds.", parseResearch),
	spec("pass", "[PLANET]", "Drops an order (P3).", func(r *reader) rules.Move {
		r.tracked()
		r.want(r.planetIDs())
		if r.more() {
			return rules.Pass{Planet: r.planet().Place()}
		}
		return rules.Pass{}
	}),
	spec("read", "", "Reads the round's event cards, as `regroup` does if you have not (P14).",
		func(*reader) rules.Move { return rules.ReadEvents{} }),
	spec("discard", "ID…", "Chooses the cards over the hand limit, before `regroup` does (P10).",
		func(r *reader) rules.Move {
			if !r.worked() {
				return nil
			}
			if !r.more() {
				r.word("the card", r.CombatCardIDs(r.Own.Piles.Hand))
			}
			return rules.Discard{Cards: r.heldCards(r.rest())}
		}),
})

// tracked refuses what only the tracked seat has, and tells whether all is well.
func (r *reader) tracked() bool {
	if r.err == nil && !r.Tracked() {
		r.err = r.Refuse(rules.NotTracked)
	}
	return r.err == nil
}

// worked is the same for what the banked economy lacks too.
func (r *reader) worked() bool {
	if r.tracked() && !r.Worked() {
		r.err = r.Refuse(rules.NotWhenBanked)
	}
	return r.err == nil
}

// rest takes the words that are left.
func (r *reader) rest() []string {
	words := r.line.Words
	r.line.Words = nil
	return words
}

func (r *reader) yesOption(key string, usual bool) bool {
	if answer, ok := r.value(key); ok {
		return r.find("answer", answer, yesNo) == 1
	}
	return usual
}

func (r *reader) tokenIDs() (all []string) {
	for token := range r.Tokens {
		if r.Worked() && r.BarPlanning(token) == "" {
			all = append(all, r.TokenID(token))
		}
	}
	return all
}

func (r *reader) token(word string, kinds []string) (token rules.Token) {
	word, token.Gold = strings.CutPrefix(word, "gold-")
	kind, planet, ok := strings.Cut(word, ":")
	if !ok {
		r.fail("%s is not an order; write KIND:PLANET, as in build:%s", names.Quote(word), r.planetIDs()[0])
	}
	token.Kind = rules.OrderKind(slices.Index(rules.NoOrder.Names(), kinds[r.find("kind of order", kind, kinds)]))
	token.Planet = board.Planet(r.find("{planet}", planet, r.planetIDs()))
	return token
}

func parsePlan(r *reader) rules.Move {
	m := &rules.WholePlan{}
	for r.tracked() && (m.Tokens == nil || r.more()) {
		m.Tokens = append(m.Tokens, r.token(r.word("an order", r.tokenIDs()), rules.NoOrder.Names()[1:]))
	}
	r.want(r.tokenIDs())
	return m
}

// wholeOrder reads what every order may have.
func (r *reader) wholeOrder(kind rules.OrderKind, planet board.Planet) *rules.WholeOrder {
	m := &rules.WholeOrder{Token: rules.Token{Kind: kind, Planet: planet, Gold: r.yesOption("gold", false)}}
	if planned := r.AsPlanned(m.Token).Gold; planned && !r.yesOption("gold", planned) {
		r.fail("the plan makes this order gold (P2); take out gold=no")
	}
	for _, a := range listOption[board.Area](r, "force", "{area}", r.areaIDs()) {
		m.Parts = append(m.Parts, &rules.Overwork{Area: a})
	}
	for _, a := range listOption[board.Area](r, "pay", "{area}", r.areaIDs()) {
		m.Parts = append(m.Parts, &rules.PayFirst{Area: a})
	}
	return m
}

func parseBuild(r *reader) rules.Move {
	r.tracked()
	m := r.wholeOrder(rules.BuildOrder, r.planet())
	add := func(part rules.Part) { m.Parts = append(m.Parts, part) }
	if text, ok := r.value("workers"); ok {
		for range r.parseInt("workers", text, 0, rules.MaxWorkers) {
			add(rules.Hire{})
		}
	}
	for _, to := range listOption[board.Planet](r, "transport", "{planet}", r.planetIDs()) {
		add(rules.Launch{To: to})
	}
	m.Parts = append(m.Parts, r.recruits()...)
	for _, b := range listOption[board.Building](r, "building", "{building}", r.buildingIDs(board.Player)) {
		add(rules.Raise{Building: b})
	}
	if r.values("module") != nil && r.worked() {
		for _, id := range r.values("module") {
			if !slices.Contains(r.moduleIDs(), id) && r.anyKitHas(id) {
				r.err = r.Refuse(rules.ForeignModule, id)
			}
		}
		for _, id := range listOption[rules.ModuleID](r, "module", "module", r.moduleIDs()) {
			add(rules.Fit{Module: id})
		}
	}
	if !r.Worked() && r.Shields && r.yesOption("shield", r.Shield) != r.Shield {
		add(rules.SwitchShield{})
	}
	if a, ok := r.areaOption("base").Area(); ok {
		add(rules.Found{Area: a})
	}
	return m
}

// recruits reads units= with to=, which has an area for each word or each figure. Its last serves for the rest.
func (r *reader) recruits() (parts []rules.Part) {
	words, to := r.values("units"), listOption[board.Area](r, "to", "{area}", r.areaIDs())
	for i, word := range words {
		units := r.force(board.Player, []string{word})
		for _, u := range units.Units() {
			switch {
			case to == nil:
				parts = append(parts, rules.Enlist{Unit: u})
			case len(to) == len(words):
				parts = append(parts, &rules.Recruit{Unit: u, To: to[i]})
			default:
				parts = append(parts, &rules.Recruit{Unit: u, To: to[min(len(parts), len(to)-1)]})
			}
		}
	}
	if len(to) > len(parts) {
		r.fail("to= names more {areas} than there are {units}; name one for each at most")
	}
	return parts
}

const theBase = "base"

func parseMove(r *reader) rules.Move {
	if r.tracked() && len(r.line.Words) == 1 && slices.Contains(r.planetIDs(), r.line.Verb()) {
		return r.wholeOrder(rules.MoveOrder, r.planet())
	}
	parts, to := r.column()
	for r.want([]string{"and"}); r.more(); r.want([]string{"and"}) {
		r.keyword("and")
		more, _ := r.column()
		parts = append(parts, more...)
	}
	m := r.wholeOrder(rules.MoveOrder, r.PlanetOf(to))
	m.Parts = append(m.Parts, parts...)
	return m
}

func (r *reader) keyword(wanted string) {
	if word := r.word("`"+wanted+"`", []string{wanted}); word != wanted {
		r.fail("%s stands where `%s` should; write `%s`", names.Quote(word), wanted, r.usage)
	}
}

// column reads "UNIT,… from AREA to AREA".
func (r *reader) column() (parts []rules.Part, to board.Area) {
	known := r.unitIDs(board.Player)
	words := []string{r.word("the list of {units}", known)}
	for r.more() && r.line.Verb() != "from" && !strings.Contains(r.line.Verb(), ".") {
		words = append(words, r.word("the {unit}", known))
	}
	if !r.more() {
		r.want(known)
	}
	isBase := func(word string) bool { return word == theBase && !slices.Contains(known, word) }
	based := slices.ContainsFunc(words, isBase)
	units := r.force(board.Player, slices.DeleteFunc(words, isBase))
	r.keyword("from")
	from := r.area()
	r.keyword("to")
	to = r.area()
	for _, u := range units.Units() {
		parts = append(parts, &rules.March{Unit: u, From: from, To: to})
	}
	if based {
		parts = append(parts, &rules.MoveBase{From: from, To: to})
	}
	return parts, to
}

var bonuses = []string{"event", "card"}

func parseResearch(r *reader) rules.Move {
	if !r.worked() {
		return nil
	}
	m := r.wholeOrder(rules.ResearchOrder, r.planet())
	if r.yesOption("draw", true) {
		m.Parts = append(m.Parts, rules.DrawCards{})
	}
	bonus, stated := r.value("bonus")
	keep := stated && r.find("bonus", bonus, bonuses) == 1
	technologies := listOption[rules.TechnologyID](r, "technology", "technology", r.technologyIDs())
	for _, id := range technologies {
		if !stated && r.err == nil {
			keep = r.AsPlanned(m.Token).Gold && r.Kit().Technologies[id].Cards != 0
		}
		m.Parts = append(m.Parts, rules.Study{Technology: id, Keep: keep})
	}
	if keep && technologies == nil {
		r.fail("bonus=card keeps a card of the new technology (P9); add technology=")
	}
	return m
}

func (r *reader) moduleIDs() []string {
	return ids(r.Kit().Modules, func(m rules.Module) string { return m.ID })
}

func (r *reader) technologyIDs() []string {
	return ids(r.Kit().Technologies, func(t rules.Technology) string { return t.ID })
}

func (r *reader) combatCardIDs() []string {
	return slices.Compact(r.CombatCardIDs(board.FirstN[rules.Card](len(r.Kit().Cards))))
}

// heldCards finds some combat cards in the hand. One that is not there is any copy, for the rules to refuse.
func (r *reader) heldCards(named []string) (cards rules.Cards) {
	all := board.FirstN[rules.Card](len(r.Kit().Cards))
	for _, id := range named {
		r.find("combat card", id, r.combatCardIDs())
		card, found := rules.FindCard(r.Own.Piles.Hand&^cards, r.CombatCardID, id)
		if !found {
			card, found = rules.FindCard(all&^cards, r.CombatCardID, id)
		}
		if !found {
			r.fail("there is only one card %s; name it once", id)
		}
		cards.Add(card)
	}
	return cards
}

// topCard is what card= calls the deck's top standard card.
const topCard = "top"

// parsePlay reads `battle play card=ID [with=ID]`.
func parsePlay(r *reader) rules.Move {
	id, _ := r.value("card")
	r.line = r.line.Without("card") // which would otherwise state a draw from one of the pack's own decks
	named := r.values("with")
	if id != topCard {
		named = append(named, id)
	}
	m := rules.PlayCards{Cards: r.heldCards(named)}
	if id != topCard && r.heldCards([]string{id})&r.Kit().Standard == 0 && r.err == nil {
		r.err = r.Refuse(rules.OneOfEach)
	}
	return m
}

func (r *reader) eventIDs() []string {
	return slices.Compact(ids(r.Clock.Cards, func(c rules.EventCard) string { return c.ID }))
}

func parseRegroup(r *reader) rules.Move {
	var m rules.Regroup
	if r.Worked() {
		m.Discard = r.heldCards(r.values("discard"))
	}
	if !r.Own.Events.Kept {
		return m
	}
	if id, stated := r.value("event"); stated {
		r.find("event card", id, r.eventIDs())
		card, _ := rules.FindCard(board.FirstN[rules.Card](len(r.Clock.Cards)), r.EventID, id)
		m.Event = &r.Clock.Cards[card]
	}
	return m
}
