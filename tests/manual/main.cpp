#include "tests/manual/pages.h"

#include <QGuiApplication>

/// kamuro_docs FOLDER
int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    const QDir docs(QGuiApplication::arguments().value(1));
    for (const auto write : {kamuro::manual::writeFields, kamuro::manual::writeGallery}) {
        if (const kamuro::Failure failure = write(docs)) {
            qCritical("%s", qUtf8Printable(failure->message));
            return 1;
        }
    }
    return 0;
}
