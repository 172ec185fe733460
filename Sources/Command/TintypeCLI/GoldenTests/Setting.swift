/// One option and its value, which a flag lacks.
struct Setting {
    let name: String
    let value: String?
}
