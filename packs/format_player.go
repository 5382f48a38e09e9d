package packs

import (
	"invader/internal/board"
	"invader/internal/tomlfile"
	"invader/rules/combat"
)

// These structs are the part of the format that the tracked seat reads.

type economy uint8

const (
	banked economy = iota
	byWorkers
)

func (economy) Names() []string { return []string{"banked", "workers"} }

// bankedFile is the keys of [player] that are all of the banked economy. The other has a use for each.
type bankedFile struct {
	Income        costFile `key:"income" doc:"Resources each round that cannot be depleted: banked, or else the permanent cards (P4)."`
	BaseCost      costFile `key:"base_cost" doc:"What a base costs the player."`
	UnitsPerBuild int      `key:"units_per_build" range:"1,10" default:"2" doc:"Units that one of the player's build orders buys (P7)."`
}

// cardsFile is the keys of [player] that say which resource cards are held after a regroup. Both are inherited.
type cardsFile struct {
	KeepsCards tomlfile.Loose `key:"keeps_cards" doc:"The set of areas whose resource cards the player may have after a regroup (P10)."`
	GainsCards tomlfile.Loose `key:"gains_cards" doc:"The set of those whose cards they gain then."`
}

// workersFile is the keys of [player] for P1 to P14.
type workersFile struct {
	Economy       economy   `key:"economy" doc:"With workers, a faction that has cards plays by P1 to P14. An overlay that sets income, base_cost or units_per_build goes back to banked, unless it says this too."`
	Workers       pieceFile `key:"workers" doc:"The player's workers (P4)."`
	Transports    pieceFile `key:"transports" doc:"The player's transports (P6)."`
	Bases         int       `key:"bases" range:"1,16" default:"6" doc:"The player's bases in the box (P7)."`
	PlainOrders   int       `key:"plain_orders" range:"1,20" default:"2" doc:"The most plain orders of one kind in a round (P2)."`
	GoldOrders    int       `key:"gold_orders" range:"0,20" default:"1" doc:"The most gold ones."`
	ResearchCards int       `key:"research_cards" range:"0,20" default:"3" doc:"Combat cards that a research order draws (P9)."`
	Gold          goldFile  `key:"gold" doc:"What a gold order adds."`
}

type pieceFile struct {
	tomlfile.At
	Cost costFile `key:"cost" doc:"What one costs."`
	Most int      `key:"most" range:"0,99" doc:"How many the box has."`
}

type goldFile struct {
	tomlfile.At
	Units  int `key:"units" range:"0,9" doc:"Units over the build limit (P6)."`
	Saves  int `key:"saves" range:"0,1" doc:"Resources off one thing that a build buys, other than a worker."`
	Cards  int `key:"cards" range:"0,9" doc:"More cards drawn for a move's battle (P8)."`
	Attack int `key:"attack" range:"0,9" doc:"Attack in each of its skirmishes."`
}

// kitFile is a faction's keys for P1 to P14.
type kitFile struct {
	Cards            tomlfile.Named[combatCardFile] `key:"cards" whole:"" range:"0,64" doc:"The player's combat cards, by the id that battle play card= takes (P11)."`
	Technologies     tomlfile.Named[technologyFile] `key:"technologies" whole:"" range:"0,64" doc:"What the player's research buys (P9)."`
	Modules          tomlfile.Named[moduleFile]     `key:"modules" whole:"" range:"0,8" doc:"The player's modules (P6)."`
	ModuleSpaces     int                            `key:"module_spaces" range:"0,99" default:"99" doc:"How many modules the player may have in all."`
	Hand             int                            `key:"hand" range:"0,64" default:"6" doc:"The cards that the player starts with, and discards down to (P10)."`
	Draws            drawsFile                      `key:"draws" doc:"The cards that the player draws in a battle (P11)."`
	UnitsPerBuilding int                            `key:"units_per_building" range:"0,10" doc:"If given, the build limit is this for each building that is built (P7)."`
	MovesBase        bool                           `key:"moves_base" doc:"Whether the player's move order may move a base (P8)."`
}

type drawsFile struct {
	tomlfile.At
	Attacking int `key:"attacking" range:"0,20" doc:"As the attacker."`
	Defending int `key:"defending" range:"0,20" doc:"As the defender."`
	After     int `key:"after" range:"0,20" doc:"After placing cards."`
}

// abilityFile is what a card adds when it matches.
type abilityFile struct {
	Attack    int              `key:"attack" range:"0,20" doc:"Extra attack."`
	Health    int              `key:"health" range:"0,20" doc:"Extra health."`
	VsGround  int              `key:"vs_ground" range:"0,20" doc:"Extra attack against a ground unit in front."`
	VsFlying  int              `key:"vs_flying" range:"0,20" doc:"Extra attack against a flier in front."`
	Abilities []combat.Ability `key:"abilities" doc:"What it adds to the skirmish."`
}

type iconFile struct {
	tomlfile.At
	abilityFile
}

type combatCardFile struct {
	tomlfile.At
	Units      []ref                    `key:"units" range:"1,40" doc:"Its icons: the units that it matches; all if left out. A reinforcement also matches an assist unit in support."`
	Major      []int                    `key:"major" range:"2,2" doc:"Attack and health when it matches. A card with neither this nor minor is a reinforcement."`
	Minor      []int                    `key:"minor" range:"2,2" doc:"Attack and health when it does not."`
	Only       tomlfile.Named[iconFile] `key:"only" whole:"" range:"0,40" doc:"What it adds for just one of its units, by that unit."`
	For        []ref                    `key:"for" range:"1,40" doc:"The units in front that a reinforcement helps; all if left out."`
	Supported  bool                     `key:"if_supported" doc:"A reinforcement counts only if the skirmish has a supporter."`
	Technology ref                      `key:"technology" doc:"The technology that brings it. Without one, it is in the deck from the start."`
	Copies     int                      `key:"copies" range:"1,20" default:"1" doc:"How many there are."`
	Source     board.Source             `key:"source" doc:"Whose this card is."`
	abilityFile
}

type technologyFile struct {
	tomlfile.At
	Name   string                     `key:"name" range:"1,32" doc:"Its name; made from the key if left out."`
	Cost   costFile                   `key:"cost" doc:"What it costs."`
	Makes  tomlfile.Named[recipeFile] `key:"makes" whole:"" range:"0,40" doc:"The units that it lets a build order make of others, by the new unit (P7)."`
	Source board.Source               `key:"source" doc:"Whose this row is."`
}

type recipeFile struct {
	tomlfile.At
	From []ref `key:"from" need:"" range:"1,4" doc:"The units that are used up."`
}

type moduleFile struct {
	tomlfile.At
	Name       string       `key:"name" range:"1,32" doc:"Its name; made from the key if left out."`
	Cost       costFile     `key:"cost" doc:"What one costs."`
	Most       int          `key:"most" range:"1,20" default:"1" doc:"How many the box has."`
	Units      int          `key:"units" range:"0,9" doc:"What each adds to the build limit (P7)."`
	GoldOrders int          `key:"gold_orders" range:"0,9" doc:"Gold orders that each allows in a round (P2)."`
	Shield     bool         `key:"shield" doc:"Whether it is the shield (A7, P13)."`
	Source     board.Source `key:"source" doc:"Whose this row is."`
}

type eventsFile struct {
	tomlfile.At
	Stages []int                     `key:"stages" range:"1,9" doc:"How many cards of each stage are dealt, from the top of the deck down."`
	Cards  tomlfile.Named[eventFile] `key:"cards" whole:"" range:"0,64" doc:"The cards, by the id that regroup event= takes."`
}

type eventFile struct {
	tomlfile.At
	Name   string         `key:"name" range:"1,40" doc:"Its name; made from the key if left out."`
	Text   string         `key:"text" doc:"What it does, in a line."`
	Stage  int            `key:"stage" range:"1,9" default:"1" doc:"Its stage."`
	Copies int            `key:"copies" range:"1,64" default:"1" doc:"How many there are."`
	Ends   bool           `key:"ends" doc:"Whether it is an End card, which must be played (P14)."`
	Do     tomlfile.Loose `key:"do" doc:"Its steps, when the player plays it."`
	Source board.Source   `key:"source" doc:"Whose this card is."`
}
