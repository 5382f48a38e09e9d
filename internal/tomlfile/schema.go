package tomlfile

import (
	"encoding/json"
)

// schema is the part of JSON Schema draft 7 that editors understand.
type schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Types       types              `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Const       bool               `json:"const,omitempty"`
	Default     json.RawMessage    `json:"default,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     int                `json:"maximum,omitempty"`
	MinLength   int                `json:"minLength,omitempty"`
	MaxLength   int                `json:"maxLength,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Names       *schema            `json:"propertyNames,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Others      *schema            `json:"additionalProperties,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Not         *schema            `json:"not,omitempty"`
	never       bool
}

type types []string

// MarshalJSON writes a single type without a list.
func (t types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// MarshalJSON writes the schema that nothing meets as false.
func (s *schema) MarshalJSON() ([]byte, error) {
	if s.never {
		return []byte("false"), nil
	}
	type plain schema
	return json.Marshal((*plain)(s))
}

// Schema is a JSON Schema for one file, in the usual spelling of its keys. Any
// file may state only part of a table, so a needed key is required only in an
// entry that is replaced whole.
func (s *Shape) Schema(title string) ([]byte, error) {
	root := s.schema(false)
	root.Draft = "http://json-schema.org/draft-07/schema#"
	root.Title = title
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func (s *Shape) schema(whole bool) *schema {
	var out schema
	switch s.Kind {
	case Switch:
		out = schema{Types: types{"boolean"}}
	case Number:
		out = schema{Types: types{"integer"}, Minimum: &s.Low, Maximum: s.High}
	case Text, Name:
		out = schema{Types: types{"string"}, MinLength: s.Low, MaxLength: s.High}
	case Choice:
		out = schema{Types: types{"string"}, Enum: s.Choices}
	case List:
		out = s.listSchema()
	case Table:
		out = s.tableSchema(whole)
	case Entries:
		out = s.entriesSchema(whole)
	}
	out.Description = s.Doc
	out.Default = json.RawMessage(s.Default)
	return &out
}

func (s *Shape) listSchema() schema {
	list := schema{Types: types{"array"}, Items: s.Item.schema(false), MinItems: s.Low, MaxItems: s.High}
	lone := s // a single value stands for a list of one
	for ; lone.Kind == List; lone = lone.Item {
		if lone.Low > 1 {
			return list
		}
	}
	return schema{AnyOf: []*schema{&list, lone.schema(false)}}
}

func (s *Shape) tableSchema(whole bool) schema {
	out := schema{Types: types{"object"}, Properties: map[string]*schema{}, Others: &schema{never: true}}
	for _, key := range s.Keys {
		out.Properties[key.Key] = key.schema(whole)
		if whole && key.Need {
			out.Required = append(out.Required, key.Key)
		}
	}
	return out
}

func (s *Shape) entriesSchema(whole bool) schema {
	// An entry may be false, to drop it. With anyOf, editors would not say which key of a wrong entry is wrong.
	entry := s.Item.schema(whole || s.Whole)
	if entry.AnyOf != nil { // a list, or its lone item
		entry.AnyOf = append(entry.AnyOf, &schema{Types: types{"boolean"}, Not: &schema{Const: true}})
	} else if s.Item.Kind != Any {
		entry.Types = append(entry.Types, "boolean")
		entry.Not = &schema{Const: true}
	}
	out := schema{
		Types: types{"object"},
		Properties: map[string]*schema{replaceKey: {
			Types: types{"boolean"}, Description: "Drops the entries of earlier files.",
		}},
		Others: entry,
	}
	if s.Choices != nil {
		out.Names = &schema{Enum: append([]string{replaceKey}, s.Choices...)}
	}
	return out
}
