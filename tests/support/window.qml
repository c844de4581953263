// A phone-sized window of QtWebEngine, for a test to drive.
import QtQuick
import QtWebEngine

Window {
    width: 360
    height: 640
    visible: true

    WebEngineView {
        anchors.fill: parent
        url: "about:blank"
    }
}
