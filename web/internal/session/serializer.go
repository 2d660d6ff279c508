package session

import "encoding/binary"

// A cookie's payload is a version byte and the player's identity, then the
// name and the state of each table, each after its length as a varint. Version
// 1 has the same layout, under the name that every casino shared.
const cookieVersion = 2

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
	data := append(append(make([]byte, 0, 256), cookieVersion), session.Player[:]...)
	for name, state := range session.Tables {
		for _, field := range [][]byte{[]byte(name), state} {
			data = append(binary.AppendUvarint(data, uint64(len(field))), field...)
		}
	}
	return data
}

func decode(data []byte) (Session, error) {
	session := Session{Tables: map[string][]byte{}}
	if len(data) < 1+len(session.Player) || data[0] < 1 || data[0] > cookieVersion {
		return Session{}, ErrUnreadable
	}
	session.Outdated = data[0] < cookieVersion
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
		session.Tables[string(fields[0])] = fields[1]
	}
	return session, nil
}
