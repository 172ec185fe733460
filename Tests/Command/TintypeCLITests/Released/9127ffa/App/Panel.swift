import SwiftUI

struct Lamps: View {
    var body: some View {
        GeometryReader { space in
            HStack(spacing: 6) {
                Circle().fill(.teal).hueRotation(.degrees(40)).accessibilityIdentifier("lamp")
                Rectangle().fill(.pink).blur(radius: 3).frame(width: space.size.width / 4)
                Capsule().stroke(.indigo, lineWidth: 2).scaleEffect(0.5).shadow(radius: 2)
            }
        }
        .frame(height: 40)
        .padding()
    }
}

struct Switches: View {
    var body: some View {
        ScrollView {
            VStack {
                Toggle(isOn: .constant(true)) { EmptyView() }.labelsHidden()
                Button(action: {}) { Circle().frame(width: 20, height: 20) }
                Lamps()
                Color.orange.frame(height: 900)
            }
        }
    }
}

#Preview("Lamps", traits: .fixedLayout(width: 200, height: 80)) { Lamps() }
#Preview("Switches", traits: .fixedLayout(width: 200, height: 200)) { Switches() }
