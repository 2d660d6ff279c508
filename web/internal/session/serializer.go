package session

import (
	"encoding/binary"

	"github.com/longrun-casino/casino/web/internal/table"
)

// A cookie's payload is a version byte and the player's identity, then the
// name and the state of each table, each after its length as a varint.
const cookieVersion = 1

// sessionKey is the only key in a gorilla session's values.
const sessionKey = "session"

// serializer stands in for gorilla's gob encoding, which is several times
// slower and has no version.
type serializer struct{}

func (serializer) Serialize(values any) ([]byte, error) {
	return encode(values.(map[any]any)[sessionKey].(Session)), nil
}

func (serializer) Deserialize(data []byte, values any) error {
	session, err := decode(data)
	(*values.(*map[any]any))[sessionKey] = session
	return err
}

func encode(session Session) []byte {
	data := append(append(make([]byte, 0, 160), cookieVersion), session.Player[:]...)
	for name, state := range session.Tables {
		for _, field := range [][]byte{[]byte(name), state.Encode()} {
			data = append(binary.AppendUvarint(data, uint64(len(field))), field...)
		}
	}
	return data
}

func decode(data []byte) (Session, error) {
	session := Session{Tables: map[string]table.State{}}
	if len(data) < 1+len(session.Player) || data[0] != cookieVersion {
		return Session{}, ErrUnreadable
	}
	data = data[1+copy(session.Player[:], data[1:]):]
	for len(data) > 0 {
		var fields [2][]byte
		for i := range fields {
			length, size := binary.Uvarint(data)
			if size <= 0 || length > uint64(len(data)-size) {
				return Session{}, ErrUnreadable
			}
			fields[i], data = data[size:][:length], data[size:][length:]
		}
		state, err := table.Decode(fields[1])
		if err != nil {
			return Session{}, err
		}
		session.Tables[string(fields[0])] = state
	}
	return session, nil
}
