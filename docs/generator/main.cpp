#include "docs/generator/pages.h"
#include "tests/support/sandbox.h"

#include <QApplication>

/// kamuro_docs FOLDER [PART...]
int main(int argc, char** argv)
{
    using namespace kamuro::manual;
    const kamuro::test::Sandbox sandbox;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    kamuro::test::Sandbox::dress();
    const QStringList arguments = QApplication::arguments();
    for (const auto& [name, write] : {std::pair("fields", &writeFields),
                                      {"schema", &writeSchema},
                                      {"gallery", &writeGallery},
                                      {"pictures", &writePictures}}) {
        if (arguments.size() > 2 && !arguments.contains(name))
            continue;
        if (const kamuro::Result<> result = write(arguments.value(1)); !result) {
            qCritical("%s", qUtf8Printable(result.error().message));
            return 1;
        }
    }
    return 0;
}
